"""One reader for each format. Each turns a file's text into a flat list of blocks."""

from pathlib import Path

from tickwise.teaching.blocks import Block

_MARKDOWN = {".md", ".markdown", ".mdx"}
_HTML = {".html", ".htm"}
_ASCIIDOC = {".adoc", ".asciidoc"}
_PROGRAMS = {".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"}
SUFFIXES = _MARKDOWN | _HTML | _ASCIIDOC | _PROGRAMS | {".txt"}

_PLAIN_SPACES = dict.fromkeys(map(ord, "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"), " ")
_PLAIN_SPACES |= dict.fromkeys(map(ord, "\u200b\u2060\ufeff\xad"), "")


class UnreadableError(Exception):
    """Says why, without the file's name."""


def plain_spaces(text: str) -> str:
    return text if text.isascii() else text.translate(_PLAIN_SPACES)


def is_html(path: Path) -> bool:
    return path.suffix.lower() in _HTML


def read_blocks(path: Path, text: str) -> list[Block]:
    """A file with an unknown suffix is plain text. A parser is imported only when it is needed."""
    suffix, text = path.suffix.lower(), plain_spaces(text)
    if suffix in _PROGRAMS:
        return [Block("code", text, 1, 1, suffix[1:])]
    if suffix in _MARKDOWN:
        from tickwise.teaching.formats.markdown import read_markdown

        return read_markdown(text, is_mdx=suffix == ".mdx")
    if suffix in _HTML:
        from tickwise.teaching.formats.webpage import read_html

        return read_html(text)
    from tickwise.teaching.formats.plain import read_asciidoc, read_plain

    return read_asciidoc(text) if suffix in _ASCIIDOC else read_plain(text)
