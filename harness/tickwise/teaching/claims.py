"""One thing that a text says about one snippet."""

from dataclasses import dataclass
from typing import Literal

from tickwise.teaching.blocks import Line
from tickwise.teaching.code import Statement

type Subject = Literal["value", "print", "throw", "silence", "order", "output"]
# A labelled claim, or a literal beside a statement, is a claim whatever it says. An unlabelled
# text is one only if it resembles what the code prints.
type Strength = Literal["labelled", "literal", "unlabelled"]


@dataclass(eq=False)
class Claim:
    subject: Subject
    strength: Strength
    lines: list[Line]  # without their labels
    lead: str = ""  # the words that introduce it
    file: str | None = None  # where it is, if not in the snippet's file
    excuse: str = ""  # why it may be right though it does not match
    reservation: str = ""  # the same, unless it has the right lines in a wrong order
    is_fixable: bool = False

    # For a comment in the code:
    whole: str = ""  # with its labels, which may be part of what is printed
    statement: Statement | None = None  # the one that it stands beside or under
    sites: tuple[int, ...] = ()  # the calls that print on its line; for an order, those it numbers
    # At the top level: the statements after which the code that it speaks of may start.
    since: tuple[Statement, ...] = ()

    # For the text around the code:
    is_near: bool = True  # no other snippet or section comes between
    is_prose: bool = False  # it may name a line by its label or its first words
    other_options: tuple["Claim", ...] = ()  # of a quiz

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def is_inline(self) -> bool:
        return self.subject != "output"
