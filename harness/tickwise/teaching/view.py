"""A check's findings as compiler-style messages, JSON, SARIF and GitHub annotations."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import fields
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from tickwise import __version__
from tickwise.teaching.verdicts import Finding, Report, Ruling
from tickwise.terminal import plural, safe_text

_INTERNAL = {"fingerprint", "heading", "correction"}
_FRAME_LINES = 2  # on each side
_MOST_OUTPUT_LINES = 30
_MEANINGS = {
    "race": "The claimed order is permitted, but so is another",
    "other-host": "The claim is true only on some hosts, versions or module kinds",
    "typo": "The order is right and the text is not",
    "wrong": "No host prints the claimed output",
    "unchecked": "A snippet that held in the baseline can no longer be checked",
}


class _Message(NamedTuple):
    """About a claim; or about a snippet or a rule as a whole."""

    outcome: Ruling | Finding
    finding: Finding

    @property
    def level(self) -> str:
        return "fixed" if self.outcome.fixed else "error" if self.outcome.fails else "note"

    def details(self) -> list[str]:
        outcome, lines = self.outcome, []
        if self.finding.counterexample:
            lines.append("this program breaks it:")
            lines += [f"  {line}" for line in self.finding.counterexample.splitlines()]
        is_told = isinstance(outcome, Ruling) and outcome.subject != "output"
        if outcome.output is not None and not (is_told and len(outcome.output) == 1):
            lines.append("another order:" if outcome.verdict == "race" else "it prints:")
            lines += [f"  {line}" for line in outcome.output[:_MOST_OUTPUT_LINES]] or [
                "  (nothing)"
            ]
            if len(outcome.output) > _MOST_OUTPUT_LINES:
                lines.append(f"  ({plural(len(outcome.output) - _MOST_OUTPUT_LINES, 'more line')})")
        if outcome.observed_on:
            lines.append(f"this rests on runs of {outcome.observed_on}, as the model cannot run it")
        elif outcome.confirmed:
            lines.append(f"a run on {outcome.confirmation} gave this too")
        elif outcome.confirmation:
            lines.append(f"not repeated on a real runtime: {outcome.confirmation}")
        if isinstance(outcome, Ruling) and outcome.not_fixed:
            lines.append(f"left for you to fix: {outcome.not_fixed}")
        return lines

    def text(self) -> str:
        return "\n".join([self.outcome.reason, *(self.details() if self.outcome.fails else [])])


def _messages(report: Report, *, verbose: bool) -> list[_Message]:
    """Failures first."""
    found = []
    for finding in report.snippets:
        is_own = not finding.claims or (finding.fails and not any(c.fails for c in finding.claims))
        found += [_Message(each, finding) for each in ([finding] if is_own else finding.claims)]
    shown = (each for each in found if verbose or each.level != "note")
    return sorted(shown, key=lambda each: each.level)


def _annotations(report: Report, *, verbose: bool) -> list[_Message]:
    """A page of annotations has no room for what holds or is unchecked."""
    return [
        each
        for each in _messages(report, verbose=verbose)
        if each.outcome.fails
        or not (each.finding.baselined or each.outcome.verdict in {"holds", "unchecked"})
    ]


@lru_cache(maxsize=1)
def _lines_of(file: str) -> list[str]:
    return Path(file).read_text("utf-8-sig").split("\n")


def _frame(file: str, line: int) -> Iterator[str]:
    for number, text in enumerate(_lines_of(file)[: line + _FRAME_LINES], 1):
        if number >= line - _FRAME_LINES:
            yield f"{'>' if number == line else ' '} {number:>5} | {text}".rstrip()


def text_lines(report: Report, *, verbose: bool) -> Iterator[str]:
    for message in _messages(report, verbose=verbose):
        outcome, finding = message
        yield f"{outcome.file}:{outcome.line}: {message.level}: {outcome.verdict}: {outcome.reason}"
        if outcome.fails:
            yield from _frame(outcome.file, outcome.line)
            if not finding.rule:
                yield f"  the snippet is at {finding.file}:{finding.line}"
            yield from (f"  {detail}" for detail in message.details())
            yield ""
    if verbose:
        yield from (f"{file}: note: nothing was verified" for file in report.unverified_files)
    yield summary(report)


def summary(report: Report) -> str:
    claims = report.claims + [finding for finding in report.snippets if finding.rule]
    counts = Counter(claim.verdict for claim in claims)
    checked = f"{len(claims) - counts['unchecked']:,} of {plural(len(claims), 'claim')} checked"
    where = f"{plural(len(report.snippets), 'snippet')} of {plural(len(report.files), 'file')}"
    verdicts = [f"{counts[v]:,} {v}" for v in report.counts if counts[v] and v != "unchecked"]
    messages = _messages(report, verbose=False)
    outcomes = {
        "fixed": sum(each.outcome.fixed for each in messages),
        "in the baseline": sum(finding.baselined for finding in report.snippets),
    }
    tail = [f"{sum(each.outcome.fails for each in messages):,} failing"]
    tail += [f"{count:,} {name}" for name, count in outcomes.items() if count]
    return f"{checked}, in {where}{': ' * bool(verdicts)}{', '.join(verdicts)}; {', '.join(tail)}"


def diff_lines(path: Path, old: str, new: str) -> Iterator[str]:
    from difflib import unified_diff

    one, other = (text.replace("\r\n", "\n").removesuffix("\n").split("\n") for text in (old, new))
    return (f"{line}\n" for line in unified_diff(one, other, str(path), str(path), lineterm=""))


def _json(outcome: Finding | Ruling) -> dict[str, object]:
    names = (field.name for field in fields(outcome) if field.name not in _INTERNAL)
    found = {name: getattr(outcome, name) for name in names}
    return (
        found | {"claims": [*map(_json, outcome.claims)]} if isinstance(outcome, Finding) else found
    )


def report_json(report: Report) -> dict[str, object]:
    return {
        "version": 1,
        "snippets": [_json(finding) for finding in report.snippets],
        "counts": report.counts,
        "claim_counts": report.claim_counts,
        "failed": len(report.failures),
        "unverified_files": report.unverified_files,
        "errors": report.errors,
    }


def _in_repository(file: str) -> str:
    """GitHub finds a file by its path from the top of the checkout, wherever the step runs."""
    top = os.environ.get("GITHUB_WORKSPACE")
    path = Path(file).parent.resolve() / Path(file).name
    if top and path.is_relative_to(top := os.path.realpath(top)):
        return str(path.relative_to(top))
    return file


# https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html
def report_sarif(report: Report, *, verbose: bool) -> dict[str, object]:
    seen = Counter[str]()

    def result(message: _Message) -> dict[str, object]:
        outcome, finding = message
        path = Path(_in_repository(outcome.file))
        uri = path.as_uri() if path.is_absolute() else quote(str(path), errors="surrogateescape")
        location = {"artifactLocation": {"uri": uri}, "region": {"startLine": outcome.line}}
        said = f"{uri} {finding.fingerprint} {outcome.text if isinstance(outcome, Ruling) else ''}"
        digest = hashlib.sha256(said.encode(errors="replace")).hexdigest()[:16]
        seen[digest] += 1
        return {
            "ruleId": outcome.verdict,
            "level": "error" if outcome.fails else "note",
            "message": {"text": message.text()},
            "locations": [{"physicalLocation": location}],
            # GitHub reads only this key. Nothing in its value depends on a line's number.
            "partialFingerprints": {"primaryLocationLineHash": f"{digest}:{seen[digest]}"},
        }

    rules = [{"id": name, "shortDescription": {"text": text}} for name, text in _MEANINGS.items()]
    run = {
        "tool": {"driver": {"name": "tickwise", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": not report.errors}],
        "results": [result(message) for message in _annotations(report, verbose=verbose)],
    }
    return {"version": "2.1.0", "runs": [run]}


# https://docs.github.com/actions/reference/workflows-and-actions/workflow-commands
def github_lines(report: Report, *, verbose: bool) -> Iterator[str]:
    data = {ord(character): f"%{ord(character):02X}" for character in "%\r\n"}
    value = data | {ord(":"): "%3A", ord(","): "%2C"}
    for message in _annotations(report, verbose=verbose):
        outcome = message.outcome
        file, level = (
            safe_text(_in_repository(outcome.file)).translate(value),
            "error" if outcome.fails else "notice",
        )
        where = f"file={file},line={outcome.line},title=tickwise {outcome.verdict}"
        yield f"::{level} {where}::{safe_text(message.text()).translate(data)}"
    for file in report.unverified_files if verbose else ():
        name = safe_text(_in_repository(file)).translate(value)
        yield f"::notice file={name}::nothing was verified"
    yield summary(report)
