"""A check's findings as compiler-style messages, JSON, SARIF and GitHub annotations."""

from collections.abc import Iterator
from dataclasses import fields
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from tickwise import __version__
from tickwise.teaching.verdicts import Finding, Report
from tickwise.terminal import plural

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


def _is_notable(finding: Finding) -> bool:
    is_quiet = finding.baselined or finding.verdict in {"holds", "unchecked"}
    return finding.fails or not is_quiet


def _place(finding: Finding) -> tuple[str, int]:
    if not finding.fails:
        return finding.file, finding.line
    return finding.claim_file or finding.file, finding.claim_line or finding.line


def _details(finding: Finding) -> list[str]:
    lines = []
    if finding.counterexample and finding.fails:
        lines.append("this program breaks it:")
        lines += [f"  {line}" for line in finding.counterexample.splitlines()]
    if finding.output is not None and (finding.fails or finding.fixed):
        lines.append("another order:" if finding.verdict == "race" else "it prints:")
        lines += [f"  {line}" for line in finding.output[:_MOST_OUTPUT_LINES]] or ["  (nothing)"]
        if len(finding.output) > _MOST_OUTPUT_LINES:
            lines.append(f"  ({plural(len(finding.output) - _MOST_OUTPUT_LINES, 'more line')})")
    if finding.confirmation and finding.confirmed is not False:
        lines.append(
            ("confirmed on " if finding.confirmed else "unconfirmed: ") + finding.confirmation
        )
    return lines


def _message(finding: Finding) -> str:
    return "\n".join([finding.reason, *_details(finding)])


@lru_cache(maxsize=1)
def _lines_of(file: str) -> list[str]:
    return Path(file).read_text("utf-8-sig").split("\n")


def _frame(file: str, line: int) -> Iterator[str]:
    for number, text in enumerate(_lines_of(file)[: line + _FRAME_LINES], 1):
        if number >= line - _FRAME_LINES:
            yield f"{'>' if number == line else ' '} {number:>5} | {text}".rstrip()


def text_lines(report: Report, *, verbose: bool) -> Iterator[str]:
    for finding in report.snippets:
        if not (verbose or _is_notable(finding)):
            continue
        file, line = _place(finding)
        level = "fixed" if finding.fixed else "error" if finding.fails else "note"
        yield f"{file}:{line}: {level}: {finding.verdict}: {finding.reason}"
        if finding.fails:
            yield from _frame(file, line)
            if not finding.rule:
                yield f"  the snippet is at {finding.file}:{finding.line}"
            yield from (f"  {detail}" for detail in _details(finding))
            yield ""
    yield from (f"{file}: note: nothing was verified" for file in report.unverified_files)
    yield summary(report)


def summary(report: Report) -> str:
    counts = [f"{count:,} {verdict}" for verdict, count in report.counts.items() if count]
    outcomes = {
        "fixed": sum(finding.fixed for finding in report.snippets),
        "in the baseline": sum(finding.baselined for finding in report.snippets),
    }
    tail = [
        f"{len(report.failures):,} failing",
        *(f"{n:,} {name}" for name, n in outcomes.items() if n),
    ]
    found = f"{plural(len(report.snippets), 'snippet')} in {plural(len(report.files), 'file')}"
    return f"{found}: {', '.join(counts)}; {', '.join(tail)}" if counts else found


def report_json(report: Report) -> dict[str, object]:
    names = [field.name for field in fields(Finding) if field.name not in _INTERNAL]
    return {
        "version": 1,
        "snippets": [{name: getattr(each, name) for name in names} for each in report.snippets],
        "counts": report.counts,
        "failed": len(report.failures),
        "unverified_files": report.unverified_files,
        "errors": report.errors,
    }


# https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html
def report_sarif(report: Report) -> dict[str, object]:
    def result(finding: Finding) -> dict[str, object]:
        file, line = _place(finding)
        uri = (
            Path(file).as_uri()
            if Path(file).is_absolute()
            else quote(file, errors="surrogateescape")
        )
        location = {"artifactLocation": {"uri": uri}, "region": {"startLine": line}}
        return {
            "ruleId": finding.verdict,
            "level": "error" if finding.fails else "note",
            "message": {"text": _message(finding)},
            "locations": [{"physicalLocation": location}],
            "partialFingerprints": {"snippet/v1": finding.fingerprint},
        }

    rules = [{"id": name, "shortDescription": {"text": text}} for name, text in _MEANINGS.items()]
    run = {
        "tool": {"driver": {"name": "tickwise", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": not report.errors}],
        "results": [result(finding) for finding in report.snippets if _is_notable(finding)],
    }
    return {"version": "2.1.0", "runs": [run]}


# https://docs.github.com/actions/reference/workflows-and-actions/workflow-commands
def github_lines(report: Report) -> Iterator[str]:
    data = {ord(character): f"%{ord(character):02X}" for character in "%\r\n"}
    value = data | {ord(":"): "%3A", ord(","): "%2C"}
    for finding in filter(_is_notable, report.snippets):
        file, line = _place(finding)
        where = f"file={file.translate(value)},line={line},title=tickwise {finding.verdict}"
        level = "error" if finding.fails else "notice"
        yield f"::{level} {where}::{_message(finding).translate(data)}"
    for file in report.unverified_files:
        yield f"::notice file={file.translate(value)}::nothing was verified"
    yield summary(report)
