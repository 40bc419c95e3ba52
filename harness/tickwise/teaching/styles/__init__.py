"""The ways in which a text states an output. Each is a claim that can be held against a run."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from tickwise.teaching.blocks import Line
from tickwise.teaching.outputs import Transcript


class Rank(IntEnum):
    """Where a text states an output in several ways, the first of these speaks for it."""

    GIVEN = 0
    QUIZ = 1
    BLOCK = 2
    RUN = 3
    ANNOTATED_LIST = 4
    EARLIER = 5
    LOOSE = 6


class Fit(NamedTuple):
    """`unsure` is a mismatch that has an innocent reading, and so accuses nobody."""

    kind: Literal["true", "typo", "false", "unsure"]
    detail: str = ""
    line: int = 0  # the first wrong one
    is_reordering: bool = False  # the claim has the printed lines, in another order
    has_alternatives: bool = False  # the claim goes on to give other orders
    # The claim's own line for each printed one, where it has them one to a line.
    spelling: tuple[str | None, ...] | None = None


@dataclass(eq=False)
class Claim:
    lines: list[Line]
    rank: Rank
    lead: str = ""  # the words that introduce it
    is_near: bool = True  # no other snippet or section comes between it and the snippet
    is_fenced: bool = False  # it is a block of its own, and not part of the prose
    file: str | None = None  # where it is, if not in the snippet's file

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    def fit(self, transcript: Transcript) -> Fit | None:
        """None if it does not speak of this output."""
        raise NotImplementedError

    def is_true(self, transcript: Transcript) -> bool:
        fit = self.fit(transcript)
        return fit is not None and fit.kind == "true"
