"""Markdown and MDX."""

import re
import textwrap
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tickwise.teaching.blocks import Block
from tickwise.teaching.code import LANGUAGES

_FENCE = re.compile(r"^\s*(?:```|~~~)", re.M)
_TAG_LINE = re.compile(r"^[ \t]*(?:</?[A-Za-z][^<>\n]*>[^<>\n`]*)+$", re.M)
_TAG = re.compile(r"</?[A-Za-z][^<>\n]*>")
# Markdown would end this tag's block at the first blank line of the code.
_TAG_ABOVE_FENCE = re.compile(r"^[ \t]*<[A-Za-z].*>[ \t]*(?=\n[ \t]*```\w)", re.M)
_MDX_COMMENT = re.compile(r"\{/\*((?:(?!\{/\*).)*?)\*/\}", re.S)
# Anything else in angle brackets is text, as in `Promise {<pending>}`.
_INLINE_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|span|font|mark|img|su[bp]|details|summary|div|[A-Z]\w*)\b"
)
_CODE_TAG = re.compile(r"</?(?:code|kbd|samp)\b")
# How Jekyll, Hexo and Hugo also mark code.
_TEMPLATE_FENCE = re.compile(
    r"^([ \t]*)\{(?:%-?|\{<) *(?:end|/ *)?(?:highlight|codeblock)\b"
    r"(?: (?:.*lang:)?\"?(\w+))?.*\} *$",
    re.M,
)
_MARKUP = re.compile(r"[*_\[<&\\]|``|\s\n|\n\s")
_DEEPEST_NESTING = 4


@cache
def _parser(is_mdx: bool) -> MarkdownIt:
    """It leaves inline markup to `_inline`, as many paragraphs have none."""
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).disable(["inline", "text_join"])
    return parser.disable("code") if is_mdx else parser


def read_markdown(text: str, *, is_mdx: bool) -> list[Block]:
    text = _TEMPLATE_FENCE.sub(lambda tag: f"{tag[1]}```{tag[2] or ''}", text)
    text = _TAG_ABOVE_FENCE.sub("", text) if is_mdx else text
    return list(_blocks(_parser(is_mdx), text, 0, 0))


def _blocks(parser: MarkdownIt, text: str, offset: int, nesting: int) -> Iterator[Block]:
    marker, depth, previous, references = "", 0, "", dict[str, object]()
    for token in parser.parse(text, references):
        line = offset + (token.map[0] if token.map else 0) + 1
        language = re.split(r"[^\w+#-]", token.info.strip(" {.").lower())[0]
        if token.type == "list_item_open":
            marker, depth = f"{token.info}{token.markup} ", depth + 1
        elif token.type == "list_item_close":
            marker, depth = "", depth - 1
        elif token.type == "inline":
            token.children = [Token("text", "", 0, content=token.content)]
            if _MARKUP.search(token.content):
                token.children = parser.inline.parse(token.content, parser, references, [])
            yield from _inline(token, line, marker, depth, previous == "heading_open")
            marker = ""
        elif token.type in {"fence", "code_block", "html_block"}:
            content, first_line = token.content.removesuffix("\n"), line + (token.type == "fence")
            # Call-outs, tabs and <details> wrap fences of their own.
            if language not in LANGUAGES and nesting < _DEEPEST_NESTING and _FENCE.search(content):
                inner = _TAG_LINE.sub(lambda tags: _TAG.sub("", tags[0]), content)
                if not content.startswith("<!--"):
                    yield from _blocks(parser, textwrap.dedent(inner), first_line - 1, nesting + 1)
            elif token.type == "html_block":
                from tickwise.teaching.formats.webpage import read_html

                yield from read_html(content, line - 1, with_scripts=False)
            else:
                yield Block("code", content, line, first_line, language)
        previous = token.type


def _inline(token: Token, line: int, marker: str, depth: int, is_heading: bool) -> Iterator[Block]:
    for comment in _MDX_COMMENT.finditer(token.content):
        yield Block("comment", comment[1], line, line)
    if _MDX_COMMENT.fullmatch(token.content):
        return
    parts, bold, opened = [marker], set[str](), 0
    for child in token.children or ():
        content = child.content
        if child.type == "code_inline":
            parts.append(f"`{content}`")
        elif child.type == "strong_open":
            opened = len(parts)
        elif child.type == "strong_close":
            bold.add("".join(parts[opened:]))
        elif child.type.endswith("break") or content.startswith("<br"):
            parts.append("\n")
        elif child.type == "html_inline" and content.startswith("<!--"):
            yield Block("comment", content[4:-3], line, line)
        elif child.type == "html_inline" and _CODE_TAG.match(content):
            parts.append("`")
        elif child.type in {"text", "text_special"} or (
            child.type == "html_inline" and not _INLINE_TAG.match(content)
        ):
            parts.append(content)
    text = re.sub(r"\n\s*\n", "\n", "".join(parts))
    if is_heading:
        yield Block("heading", text, line, line)
    elif text.strip():
        yield Block(
            "item" if marker else "prose", text, line, line, depth=depth, bold=frozenset(bold)
        )
