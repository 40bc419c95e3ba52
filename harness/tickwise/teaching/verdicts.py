"""What `check` says of a snippet, and of a whole run."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tickwise.teaching.blocks import Line

type Verdict = Literal["holds", "race", "other-host", "typo", "wrong", "unchecked"]
VERDICTS: tuple[Verdict, ...] = ("holds", "race", "other-host", "typo", "wrong", "unchecked")


class Correction(NamedTuple):
    old: list[Line]
    new: list[str]


@dataclass
class Finding:
    verdict: Verdict
    reason: str
    fails: bool = False
    file: str = ""
    line: int = 0  # of the opening fence, or the first line of unfenced code
    hedged: bool = False
    hosts: list[str] = field(default_factory=list)  # where the claim is true, of those tried
    claim_file: str | None = None
    claim_line: int | None = None  # the claim's first wrong line, or else its first
    output: list[str] | None = None  # the right output; for a race, another that is permitted
    stall_ms: int | None = None  # that the claimed order needs, where it is beyond the jitter
    confirmed: bool | None = None  # True if a real runtime bore the accusation out
    confirmation: str = ""  # by what, or why not
    rule: str | None = None  # the id of the rule, where this is about a sentence and not a snippet
    counterexample: str | None = None  # a program that breaks that rule
    baselined: bool = False
    fixed: bool = False
    # What a baseline knows the snippet by.
    fingerprint: str = ""
    heading: str = ""
    correction: Correction | None = None


@dataclass
class Report:
    files: list[str] = field(default_factory=list)
    snippets: list[Finding] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # one for each file that could not be read

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.snippets if finding.fails]

    @property
    def counts(self) -> dict[Verdict, int]:
        counted = Counter(finding.verdict for finding in self.snippets)
        return {verdict: counted[verdict] for verdict in VERDICTS}

    @property
    def unverified_files(self) -> list[str]:
        verified = {finding.file for finding in self.snippets if finding.verdict != "unchecked"}
        return [file for file in self.files if file not in verified]
