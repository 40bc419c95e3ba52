"""The verdicts that a project has accepted, so that only new trouble fails a run."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from tickwise.errors import TickwiseError
from tickwise.files import replace_file
from tickwise.teaching.verdicts import VERDICTS, Finding, Report

VERSION = 2
_FAILING = ", failing"
# In version 1 a snippet held if any of its claims did, so the same code may be unchecked today.
_HELD_IN_PART = "holds in part"


class _Entry(NamedTuple):
    """It has no line number, so moving a snippet changes nothing."""

    file: str  # from the baseline's folder
    heading: str
    fingerprint: str
    verdict: str


def _name(file: str, baseline: Path) -> str:
    return Path(os.path.relpath(Path(file).resolve(), baseline.resolve().parent)).as_posix()


def _entry(finding: Finding, baseline: Path) -> _Entry:
    verdict = finding.verdict + _FAILING * finding.fails
    return _Entry(_name(finding.file, baseline), finding.heading, finding.fingerprint, verdict)


def _load(path: Path) -> list[_Entry]:
    try:
        document = json.loads(path.read_text("utf-8-sig"))
        if document["version"] not in {1, VERSION}:
            raise TickwiseError(
                f"{path}: its version is {document['version']!r}, and not {VERSION}"
            )
        rows = document["snippets"]
        entries = [_Entry(*(str(row[key]) for key in _Entry._fields)) for row in rows]
    except (ValueError, KeyError, TypeError) as error:
        raise TickwiseError(f"{path}: not a baseline: {error!r}") from error
    for entry in entries:
        if entry.verdict.removesuffix(_FAILING) not in {*VERDICTS, _HELD_IN_PART}:
            raise TickwiseError(f"{path}: unknown verdict {entry.verdict!r}, for {entry.file}")
    if document["version"] == 1:
        return [e._replace(verdict=_HELD_IN_PART) if e.verdict == "holds" else e for e in entries]
    return entries


def write_baseline(report: Report, path: Path) -> None:
    """Keeps what it says of files that still exist and were not checked."""
    checked = {_name(file, path) for file in report.files}
    earlier = _load(path) if path.exists() else []
    entries = [e for e in earlier if e.file not in checked and (path.parent / e.file).exists()]
    entries += [_entry(finding, path) for finding in report.snippets]
    rows = [entry._asdict() for entry in sorted(entries, key=lambda entry: entry.file)]
    text = json.dumps({"version": VERSION, "snippets": rows}, indent=1, ensure_ascii=False)
    replace_file(path, f"{text}\n")


def apply_baseline(report: Report, path: Path) -> None:
    remaining: dict[str, list[_Entry]] = {}
    for entry in _load(path):
        remaining.setdefault(entry.file, []).append(entry)
    unmatched = [(finding, _entry(finding, path)) for finding in report.snippets]
    # A snippet is known by its code; one whose code was edited, by its section.
    for fields in (("fingerprint", "verdict"), ("fingerprint",), ("heading",)):
        still = []
        for finding, now in unmatched:
            entries = remaining.get(now.file, [])
            alike = (e for e in entries if all(getattr(e, f) == getattr(now, f) for f in fields))
            before = next(alike, None)
            if before is None:
                still.append((finding, now))
                continue
            entries.remove(before)
            is_same_code = "fingerprint" in fields
            held = before.verdict == "holds" or (
                before.verdict == _HELD_IN_PART and not is_same_code
            )
            if finding.fails and is_same_code and before.verdict.endswith(_FAILING):
                finding.accept()
            elif held and finding.verdict == "unchecked":
                finding.fails = True
                finding.reason = f"it held in the baseline, and now: {finding.reason}"
        unmatched = still
