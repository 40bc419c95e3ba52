"""HTML: whole pages, and the fragments that Markdown lets through."""

import re
from typing import NamedTuple

from lxml import etree

from tickwise.teaching.blocks import Block
from tickwise.teaching.formats import UnreadableError, plain_spaces

_INLINE = {"a", "abbr", "b", "code", "em", "font", "i", "kbd", "mark", "q", "s", "samp", "small"}
_INLINE |= {"span", "strong", "sub", "sup", "tt", "u", "var"}
_CODE = {"code", "kbd", "samp", "tt"}
_IGNORED = {"style", "script", "svg", "nav", "title", "button", "textarea", "template"}
_LANGUAGE = re.compile(
    r"\b(?:lang(?:uage)?-|brush:\s*|highlight-(?:source-)?|highlight (?=js|javascript|html))(\w+)"
)
_LINE_NUMBERS = re.compile(r"\b(?:linenos?|line-?numbers?|ln|lnt|gutter)\b")


class Page(NamedTuple):
    """An example that is written as HTML."""

    script: str  # its classic scripts, with their lines where they are in the example
    module: str
    body: str
    buttons: int


def _parse(text: str) -> etree._Element | None:
    parser = etree.HTMLParser(encoding="utf-8")
    root = etree.fromstring(text.encode(), parser)
    # At a limit the parser drops the rest of the text.
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
        raise UnreadableError("its HTML is nested over 256 deep")
    return root


def read_page(text: str) -> Page:
    root, scripts = _parse(text), {"": "", "module": ""}
    if root is None:
        return Page("", "", "", 0)
    for element in root.iter("script"):
        kind = element.get("type", "").removesuffix("text/javascript")
        if kind in scripts:
            above = (element.sourceline or 1) - 1 - scripts[kind].count("\n")
            scripts[kind] += "\n" * above + (element.text or "")
    etree.strip_elements(root, "script", "style", etree.Comment, with_tail=False)
    body = "".join(
        etree.tostring(e, encoding="unicode", method="html") for e in root.findall("body/*")
    )
    return Page(scripts[""], scripts["module"], body.strip(), len(root.findall(".//button")))


def read_html(text: str, offset: int = 0, *, with_scripts: bool = True) -> list[Block]:
    # The parser would put a comment that opens the text outside of the tree.
    root = _parse(f"<body>{text}" if text.lstrip().startswith("<!--") else text)
    reader = _Reader(offset)
    if root is not None:
        reader.visit(root)
        reader.flush()
    if (
        with_scripts
        and not any(block.kind == "code" for block in reader.blocks)
        and "<script" in text
    ):
        return [Block("code", text, 1, 1, "html")]  # the page is itself the example
    return reader.blocks


def _preformatted(element: etree._Element) -> str:
    """Highlighters end lines with <br> or wrap them in <div>, and some number them."""
    if not isinstance(element.tag, str) or element.tag in _IGNORED or _is_gutter(element):
        return ""
    text = (element.text or "") + "".join(_preformatted(e) + (e.tail or "") for e in element)
    is_line = element.tag == "div" and not text.endswith("\n") and (element.tail or "")[:1] != "\n"
    return text + "\n" * (element.tag == "br" or is_line)


def _is_gutter(element: etree._Element) -> bool:
    """A class such as `line-numbers` marks the numbers, or else the code that is to get them."""
    is_marked = _LINE_NUMBERS.search(element.get("class", ""))
    return bool(is_marked) and not any(re.search(r"[^\d\s]", text) for text in element.itertext())


class _Reader:
    def __init__(self, offset: int) -> None:
        self.blocks: list[Block] = []
        self._offset = offset
        self._line = offset + 1
        self._parts: list[str] = []
        self._marker = ""
        self._depth = 0

    def flush(self, *, is_heading: bool = False) -> None:
        text = plain_spaces(re.sub(r" *\n *", "\n", "".join(self._parts))).strip()
        self._parts = []
        if text:
            place = self._marker + text, self._line, self._line, "", self._depth
            self.blocks.append(
                Block("heading" if is_heading else "item" if self._marker else "prose", *place)
            )
            self._marker = ""

    def visit(self, element: etree._Element, number: int = 0) -> None:
        tag, line = element.tag, self._offset + (element.sourceline or 1)
        if not isinstance(tag, str):
            self.blocks.append(Block("comment", element.text or "", line, line))
        elif _is_gutter(element):
            return
        elif tag == "br":
            self._parts.append("\n")
        elif tag in _INLINE:
            self._parts.append("`" * (tag in _CODE))
            self._visit_content(element)
            self._parts.append("`" * (tag in _CODE))
        elif tag not in _IGNORED:
            self.flush()
            self._line = line
            if tag == "pre":
                self._add_code(element)
                return
            if tag == "li":
                self._marker = f"{number}. " if number else "- "
            self._depth += tag == "li"
            self._visit_content(element)
            self.flush(is_heading=re.fullmatch(r"h\d", tag) is not None)
            self._depth -= tag == "li"

    def _visit_content(self, element: etree._Element) -> None:
        self._parts.append(re.sub(r"\s+", " ", element.text or ""))
        for number, child in enumerate(element, 1):
            self.visit(child, number if element.tag == "ol" else 0)
            self._parts.append(re.sub(r"\s+", " ", child.tail or ""))

    def _add_code(self, element: etree._Element) -> None:
        labelled = [*element.iter("code"), element, *element.iterancestors("div", "figure")][:3]
        language = _LANGUAGE.search(" ".join(e.get("class", "") for e in labelled))
        text = plain_spaces(_preformatted(element)).rstrip()
        name = language[1].lower() if language else ""
        self.blocks.append(Block("code", text, self._line, self._line, name))
