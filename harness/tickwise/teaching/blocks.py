"""What every format comes down to."""

from typing import Literal, NamedTuple


class Line(NamedTuple):
    number: int
    text: str


class Block(NamedTuple):
    """In prose, inline code stands between backticks, and a list's item starts with its marker."""

    kind: Literal["heading", "prose", "item", "code", "comment"]
    text: str
    line: int  # where it opens
    first_line: int  # where its text starts
    language: str = ""
    depth: int = 0  # of an item: how many lists it is in
    bold: frozenset[str] = frozenset()  # the stretches of its text that are in bold type

    def lines(self) -> list[Line]:
        return [Line(*numbered) for numbered in enumerate(self.text.split("\n"), self.first_line)]
