"""What `check` says of a claim, of a snippet, and of a whole run."""

from collections import Counter
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

from tickwise.teaching.blocks import Line

type Verdict = Literal["holds", "race", "other-host", "typo", "wrong", "unchecked"]
VERDICTS: tuple[Verdict, ...] = ("holds", "race", "other-host", "typo", "wrong", "unchecked")
_GRAVITY: tuple[Verdict, ...] = ("holds", "unchecked", "other-host", "race", "typo", "wrong")


class Correction(NamedTuple):
    old: list[Line]
    new: list[str]


@dataclass
class Outcome:
    verdict: Verdict
    reason: str
    fails: bool = False
    hedged: bool = False
    hosts: list[str] = field(default_factory=list)  # where the claim is true, of those tried
    output: list[str] | None = None  # the right output; for a race, another that is permitted
    stall_ms: int | None = None  # that the claimed order needs, where it is beyond the jitter
    observed_on: str | None = None  # the real runtime that it rests on, in place of the model
    confirmed: bool | None = None  # True if a real runtime contradicted the claim too
    confirmation: str = ""  # which runtime, or why none
    fixed: bool = False


@dataclass
class Ruling(Outcome):
    """On one claim."""

    file: str = ""
    line: int = 0  # its first wrong line, or else its first
    subject: str = ""
    strength: str = ""
    text: str = ""
    correction: Correction | str = "it depends on the host or on timing"  # or why there is none
    not_fixed: str = ""  # why `--fix` left it


@dataclass
class Finding(Outcome):
    """On one snippet, which has the outcome of its gravest claim; or on a sentence with a rule."""

    file: str = ""
    line: int = 0  # of the opening fence, or the first line of unfenced code
    claims: list[Ruling] = field(default_factory=list)
    claim_file: str | None = None
    claim_line: int | None = None
    rule: str | None = None  # the id of the rule
    counterexample: str | None = None  # a program that breaks that rule
    baselined: bool = False
    # What a baseline knows the snippet by.
    fingerprint: str = ""
    heading: str = ""

    def sum_up(self) -> None:
        if self.claims:
            gravest = max(self.claims, key=lambda c: (c.fails, _GRAVITY.index(c.verdict)))
            for each in fields(Outcome):
                setattr(self, each.name, getattr(gravest, each.name))
            self.claim_file = None if gravest.file == self.file else gravest.file
            self.claim_line = gravest.line

    def accept(self) -> None:
        self.baselined = True
        for outcome in (self, *self.claims):
            outcome.fails = False


@dataclass
class Report:
    files: list[str] = field(default_factory=list)
    snippets: list[Finding] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # one for each file or folder that was not read

    @property
    def claims(self) -> list[Ruling]:
        return [claim for finding in self.snippets for claim in finding.claims]

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.snippets if finding.fails]

    @property
    def counts(self) -> dict[Verdict, int]:
        return _count(self.snippets)

    @property
    def claim_counts(self) -> dict[Verdict, int]:
        return _count(self.claims)

    @property
    def unverified_files(self) -> list[str]:
        verified = {
            finding.file
            for finding in self.snippets
            if any(each.verdict != "unchecked" for each in (finding, *finding.claims))
        }
        return [file for file in self.files if file not in verified]


def _count(outcomes: list[Finding] | list[Ruling]) -> dict[Verdict, int]:
    counted = Counter(outcome.verdict for outcome in outcomes)
    return {verdict: counted[verdict] for verdict in VERDICTS}
