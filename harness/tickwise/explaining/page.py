"""Orders as one HTML page that needs nothing else."""

import base64
import hashlib
import re
from collections.abc import Sequence

from pygments.lexers.javascript import JavascriptLexer, TypeScriptLexer
from pygments.token import Token

from tickwise import __version__
from tickwise.explaining.branches import ExplainedOrder, stall_needed
from tickwise.explaining.story import QUEUE_TITLES, code_of
from tickwise.pages import render, template_text
from tickwise.source import Source
from tickwise.views.lines import printable

# https://tc39.es/ecma262/#sec-line-terminators
_LINE_END = re.compile("\r\n|[\r\n\u2028\u2029]")
_LONGEST_HIGHLIGHTED = 50_000
_LONGEST_CODE = 2000
_COLOURS = {
    Token.Comment: "comment",
    Token.Keyword: "keyword",
    Token.Operator.Word: "keyword",
    Token.Literal.String: "string",
    Token.Literal.Number: "number",
}


def to_page(
    source: Source, host: str, explanations: Sequence[ExplainedOrder], chosen: int, found: str
) -> str:
    """`found` says how many orders there are in all."""
    data = {
        "lines": _highlighted(source),
        "queueTitles": list(QUEUE_TITLES.items()),
        "chosen": chosen,
        "orders": list(map(_order_data, explanations)),
    }
    script, style = template_text("explain.js"), template_text("explain.css")
    return render(
        "explain.html",
        name=source.name,
        host=host,
        found=found,
        data=data,
        script=script,
        style=style,
        policy=f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}",
        version=__version__,
    )


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _order_data(explained: ExplainedOrder) -> dict[str, object]:
    steps = [{**step, "code": _shown(code_of(step))} for step in explained.story["steps"]]
    races = {
        step: [{**branch, "code": _shown(branch["code"])} for branch in branches]
        for step, branches in explained.races.items()
    }
    extras = {"number": explained.number, "price": stall_needed(explained.order.stall_ms)}
    return {**explained.story, **extras, "steps": steps, "races": races}


def _shown(text: str) -> str:
    lines = text[:_LONGEST_CODE].split("\n")
    return "\n".join(map(printable, lines)) + "…" * (len(text) > _LONGEST_CODE)


def _highlighted(source: Source) -> list[list[tuple[str, str]]]:
    """For each line, its pieces and their colours."""
    text = _LINE_END.sub("\n", source.text).removesuffix("\n")
    lexer = TypeScriptLexer() if source.typescript else JavascriptLexer()
    is_short = len(text) <= _LONGEST_HIGHLIGHTED
    tokens = lexer.get_tokens_unprocessed(text) if is_short else [(0, Token.Text, text)]
    lines: list[list[tuple[str, str]]] = [[]]
    for _, token, value in tokens:
        colour = next(filter(None, map(_COLOURS.get, token.split())), "")
        first, *others = map(printable, value.split("\n"))
        lines[-1].append((colour, first))
        lines += [[(colour, piece)] for piece in others]
    return lines
