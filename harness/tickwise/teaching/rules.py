"""Sentences that an author has tied to a rule by its id."""

from pathlib import Path

from tickwise.teaching.settings import Tie
from tickwise.teaching.verdicts import Finding


def judge_tie(file: Path, tie: Tie) -> Finding:
    reason = f"the sentence states the rule `{tie.id}`, and rules are not tested here"
    return Finding(
        "unchecked", reason, file=str(file), line=tie.line, rule=tie.id, fingerprint=tie.id
    )
