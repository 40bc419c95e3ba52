"""Outputs beside one another."""

from collections.abc import Sequence
from itertools import takewhile, zip_longest

from rich import box
from rich.table import Table
from rich.text import Text

from tickwise.terminal import plural, safe_text

_CONTEXT_ROWS = 3
_MOST_ROWS = 20
_MOST_CHARACTERS = 2000


def printable(line: str) -> str:
    """As one line, which is not too long."""
    start = line[:_MOST_CHARACTERS].replace("\n", "\N{SYMBOL FOR LINE FEED}")
    return safe_text(start) + "…" * (len(line) > _MOST_CHARACTERS)


def shared_start(outputs: Sequence[Sequence[str]]) -> int:
    """How many leading lines all the outputs have in common."""
    return sum(1 for _ in takewhile(lambda row: len(set(row)) == 1, zip(*outputs, strict=False)))


def shared_ends(outputs: Sequence[Sequence[str]]) -> tuple[int, int]:
    """How many leading lines, and how many of the rest at the end, are common to all."""
    head = shared_start(outputs)
    return head, shared_start([lines[head:][::-1] for lines in outputs])


def side_by_side(titles: tuple[str, str], left: Sequence[str], right: Sequence[str]) -> Table:
    """The rows around the place where two outputs part, which an arrow marks."""
    parting = shared_start([left, right])
    rows = list(zip_longest(left, right, fillvalue=""))
    last = max((row for row, (one, other) in enumerate(rows) if one != other), default=parting)
    start = max(0, parting - _CONTEXT_ROWS)
    stop = min(len(rows), last + 1 + _CONTEXT_ROWS, start + _MOST_ROWS)

    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    table.add_column(justify="right", no_wrap=True)
    for title in titles:
        table.add_column(Text(title), overflow="fold")
    if start:
        table.add_row("", f"({plural(start, 'line')} alike)", style="dim")
    for row in range(start, stop):
        one, other = rows[row]
        mark = "→" if row == parting else " " if one == other else "≠"
        style = "bold red" if row == parting else "dim" if one == other else ""
        table.add_row(f"{mark} {row + 1:>3}", printable(one), printable(other), style=style)
    if stop < len(rows):
        table.add_row("", f"({plural(len(rows) - stop, 'more line')})", style="dim")
    return table
