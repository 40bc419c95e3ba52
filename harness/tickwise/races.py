"""Reads from the traces of a program's orders which two callbacks race."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from tickwise._native import Order, Program


class Racer(NamedTuple):
    kind: str
    line: int  # of the code that queued it; 0 if none did
    column: int
    delay_ms: int


class Race(NamedTuple):
    """In one order `winner` runs where, in the earlier order `rival`, `loser` does."""

    rival: int  # its index
    winner: Racer | None  # None: the process ends
    loser: Racer | None


def find_races(program: Program, orders: Sequence[Order]) -> list[Race | None]:
    """For each order, the race that sets it apart from the earlier order most like it."""
    texts = [order.run.output.text.encode() for order in orders]
    return [
        None if rival is None else _race(program, order, orders[rival], rival, shared)
        for order, (rival, shared) in zip(orders, _closest_earlier(texts), strict=True)
    ]


def _closest_earlier(texts: list[bytes]) -> list[tuple[int | None, int]]:
    """For each text, the first one that starts with the most of its lines, and their bytes."""
    # A trie of lines. A node is named by the text that made it and its depth in bytes.
    children: dict[tuple[int, int, bytes], int] = {}
    closest: list[tuple[int | None, int]] = []
    for index, text in enumerate(texts):
        owner, depth, shared = 0, 0, (0, 0)
        for line in text.splitlines(keepends=True):
            owner = children.setdefault((owner, depth, line), index)
            depth += len(line)
            if owner != index:
                shared = (owner, depth)
        closest.append(shared if index else (None, 0))
    return closest


def _race(program: Program, ours: Order, theirs: Order, rival: int, shared: int) -> Race | None:
    our_callbacks, our_printer = _callbacks(program, ours, shared)
    their_callbacks, their_printer = _callbacks(program, theirs, shared)
    # What prints the first differing line says most, provided the other order runs it too, later.
    if (
        our_printer != their_printer
        and our_printer in their_callbacks
        and their_printer in our_callbacks
    ):
        return Race(rival, our_printer, their_printer)
    pairs = zip_longest(our_callbacks, their_callbacks)
    return next((Race(rival, *pair) for pair in pairs if pair[0] != pair[1]), None)


def _callbacks(program: Program, order: Order, byte: int) -> tuple[list[Racer], Racer | None]:
    """The callbacks that the loop started, and the one under which `byte` was printed."""
    racers: list[Racer] = []
    printer = None
    for callback in order.run.loop_callbacks():
        line = column = 0
        if callback.offset is not None:
            position = program.position_of(callback.offset)
            line, column = position.line, position.column
        racers.append(Racer(callback.kind, line, column, callback.delay))
        if callback.printed_before <= byte:
            printer = racers[-1]
    return racers, printer if byte < len(order.run.output.text.encode()) else None
