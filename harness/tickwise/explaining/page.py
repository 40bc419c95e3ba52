"""Orders as one HTML page that needs nothing else."""

import base64
import hashlib
import re
from collections.abc import Mapping
from typing import Any

from pygments.lexers.javascript import JavascriptLexer, TypeScriptLexer
from pygments.token import Token

from tickwise import __version__
from tickwise.pages import render, template_text
from tickwise.source import Source

# https://tc39.es/ecma262/#sec-line-terminators
_LINE_END = re.compile("\r\n|[\r\n\u2028\u2029]")
_LONGEST_HIGHLIGHTED = 50_000
_COLOURS = {
    Token.Comment: "comment",
    Token.Keyword: "keyword",
    Token.Operator.Word: "keyword",
    Token.Literal.String: "string",
    Token.Literal.Number: "number",
}


def to_page(source: Source, data: Mapping[str, Any]) -> str:
    """`data` is what the model wrote for the stepper."""
    texts = [{"file": None, "text": source.text}, *data["imports"]]
    sources = [
        {"file": one["file"], "lines": _highlighted(one["text"], source.typescript)}
        for one in texts
    ]
    script = template_text("stepper.js") + template_text("explain.js")
    style = template_text("stepper.css")
    return render(
        "explain.html",
        name=source.name,
        data={**data, "imports": None, "sources": sources},
        script=script,
        style=style,
        policy=f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}",
        version=__version__,
    )


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _highlighted(source: str, typescript: bool) -> list[list[tuple[str, str]]]:
    """For each line, its pieces and their colours."""
    text = _LINE_END.sub("\n", source).removesuffix("\n")
    lexer = TypeScriptLexer() if typescript else JavascriptLexer()
    is_short = len(text) <= _LONGEST_HIGHLIGHTED
    tokens = lexer.get_tokens_unprocessed(text) if is_short else [(0, Token.Text, text)]
    lines: list[list[tuple[str, str]]] = [[]]
    for _, token, value in tokens:
        colour = next(filter(None, map(_COLOURS.get, token.split())), "")
        first, *others = value.split("\n")
        lines[-1].append((colour, first))
        lines += [[(colour, piece)] for piece in others]
    return lines
