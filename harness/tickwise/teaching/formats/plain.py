"""Plain text, where only JavaScript's grammar tells code from prose, and AsciiDoc."""

import re
from collections.abc import Iterator
from itertools import groupby

from tickwise.teaching import code
from tickwise.teaching.blocks import Block, Line

_STATEMENT = re.compile(
    r"""\s*(?: /[/*] | (?:async\s+)?function\b | (?:const|let|var|class|import|export)\s
    | (?:if|for|while|switch|catch)\s*\( | (?:try|do|else|finally)\s*\{ | (?:await|new|throw)\s.*\(
    | ['"]use\ strict | ;?\((?:async|function|\() | \.\w+\( | \{\s*$
    | [\w$]+(?:\.[\w$]+|\[.*?\])* (?: \( | \s*[-+*]?=\s | \+\+ | \ *\n\s*\. ))""",
    re.X,
)
_FENCE = re.compile(r"\s*(?:```|~~~)\s*(\w*)")
_DELIMITER = re.compile(r"(-{4,}|\.{4,}|/{4,}|```)(\w*)\s*$")
_SOURCE = re.compile(r"\[(?:source)?[^,\]]*,\s*(\w+)")
_ITEM = re.compile(r"\s*(?:[-*•]|\d+[.)])\s")
_LONGEST_SNIPPET = 400  # lines
_MOST_UNCLOSED = 8  # within that many lines, since each is followed to their end


def read_plain(text: str) -> list[Block]:
    lines, blocks = text.split("\n"), list[Block]()
    prose: list[Line] = []
    unclosed: list[int] = []  # where code seemed to start, and ran on without an end
    at = 0
    while at < len(lines):
        if fence := _FENCE.match(lines[at]):
            end = next((i for i in range(at + 1, len(lines)) if _FENCE.match(lines[i])), len(lines))
            found = Block("code", "\n".join(lines[at + 1 : end]), at + 1, at + 2, fence[1].lower())
            end += 1
        elif end := _end_of_code(lines, at, unclosed):
            found = Block("code", "\n".join(lines[at:end]), at + 1, at + 1, "js")
        else:
            prose.append(Line(at + 1, lines[at]))
            at += 1
            continue
        blocks += [*_paragraphs(prose), found]
        prose, at = [], end
    return [*blocks, *_paragraphs(prose)]


def _starts_statement(lines: list[str], at: int) -> bool:
    return bool(lines[at].strip() and _STATEMENT.match("\n".join(lines[at : at + 2])))


def _end_of_code(lines: list[str], start: int, unclosed: list[int]) -> int:
    """The end of the longest run of whole statements from `start`; 0 if there is none."""
    if len(unclosed) >= _MOST_UNCLOSED and start - unclosed[-_MOST_UNCLOSED] < _LONGEST_SNIPPET:
        return 0
    end, is_open = 0, False
    for at in range(start, min(len(lines), start + _LONGEST_SNIPPET)):
        if at > start and not lines[at].strip():
            continue
        if not is_open and not _starts_statement(lines, at):
            break
        if is_open and lines[at].rstrip().endswith(("(", "{", "[")):
            continue
        text = "\n".join(lines[start : at + 1])
        is_open = code.is_unfinished(text)
        if not is_open:
            if not code.compiles(text):
                break
            end = at + 1
    if is_open and not end:
        unclosed.append(start)
    found = re.sub(r"//.*", "", "\n".join(lines[start:end]))
    return end if re.search(r"[;{]|console\.\w|=>", found) else 0


def _paragraphs(lines: list[Line]) -> Iterator[Block]:
    for is_text, group in groupby(lines, lambda line: bool(line.text.strip())):
        paragraph = list(group)
        if is_text:
            yield from _split_items(paragraph)


def _split_items(paragraph: list[Line]) -> Iterator[Block]:
    starts = [i for i, line in enumerate(paragraph) if i == 0 or _ITEM.match(line.text)]
    for start, end in zip(starts, [*starts[1:], len(paragraph)], strict=True):
        number, text = (
            paragraph[start].number,
            "\n".join(line.text for line in paragraph[start:end]),
        )
        if _ITEM.match(text):
            yield Block("item", text.lstrip(), number, number, depth=1)
        elif text.lstrip().startswith(("tickwise:", "// tickwise:")):
            yield Block("comment", text.lstrip("/ "), number, number)
        else:
            yield Block("prose", text, number, number)


# https://docs.asciidoctor.org/asciidoc/latest/blocks/delimited/
def read_asciidoc(text: str) -> list[Block]:
    lines, blocks = [line.rstrip() for line in text.split("\n")], list[Block]()
    prose: list[Line] = []
    language, ordinal = "", 0
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        found = None
        if opening := _DELIMITER.match(line):
            content = []
            for _, inner in numbered:
                if inner == opening[1]:
                    break
                content.append(
                    re.sub(r"(?: ?(?://|#) ?)?(?: ?<\d+>){1,9}$", "", inner)
                )  # call-outs
            if not line.startswith("/"):
                found = Block(
                    "code", "\n".join(content), number, number + 1, opening[2] or language
                )
            language = ""
        elif re.fullmatch(r"\[.*\]|[=*_]{4,}|\+|--|:[\w-]+:.*", line):
            language = source[1].lower() if (source := _SOURCE.match(line)) else language
        elif line.startswith("//"):
            found = Block("comment", line[2:], number, number)
        elif re.match(r"=+ ", line):
            found = Block("heading", line.lstrip("= "), number, number)
        else:
            ordinal = ordinal + 1 if line.startswith(". ") else ordinal * (not line)
            prose.append(Line(number, f"{ordinal}{line}" if line.startswith(". ") else line))
        if found:
            blocks += [*_paragraphs(prose), found]
            prose = []
    return [*blocks, *_paragraphs(prose)]
