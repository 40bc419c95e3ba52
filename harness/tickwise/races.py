"""Reads from the traces of a program's orders which two callbacks race."""

from bisect import bisect
from collections.abc import Sequence
from itertools import zip_longest
from os.path import commonprefix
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
    """For each finished order, the race that sets it apart from the earlier order most like it."""
    races: list[Race | None] = [None] * len(orders)
    # Sorted, so that the texts which share most of their start with another are its neighbours.
    earlier: list[tuple[bytes, int]] = []
    for index, order in enumerate(orders):
        if order.run.problem:
            continue
        text = order.run.output.text.encode()
        place = bisect(earlier, (text, index))
        neighbours = earlier[max(0, place - 1) : place + 1]
        shared = {rival: _shared_lines(text, other) for other, rival in neighbours}
        if shared:
            rival = max(sorted(shared), key=shared.__getitem__)
            races[index] = _race(program, order, orders[rival], rival, shared[rival])
        earlier.insert(place, (text, index))
    return races


def _shared_lines(one: bytes, other: bytes) -> int:
    """The length in bytes of the whole lines that both start with."""
    return one.rfind(b"\n", 0, len(commonprefix([one, other]))) + 1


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
