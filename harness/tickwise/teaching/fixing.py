"""Rewrites wrong output blocks, and no other byte."""

import html
import re
from pathlib import Path

from tickwise.teaching.formats import is_html
from tickwise.teaching.verdicts import Correction, Report

# Such a line would end the block or the comment that it is put in.
_UNSAFE = re.compile(r"^\s*(?:```|~~~|-{4}|\.{4})|\*/|[\x00-\x08\x0a-\x1f]")
_MARGIN = re.compile(r"[\s>/*#]*")


def fix(report: Report) -> None:
    # From the bottom up, so that line numbers stay true.
    failures = sorted(report.failures, key=lambda finding: -(finding.claim_line or 0))
    for finding in failures:
        if finding.correction:
            path = Path(finding.claim_file or finding.file)
            lines = [line.decode() for line in path.read_bytes().splitlines(keepends=True)]
            if _correct(lines, finding.correction, is_html(path)):
                path.write_bytes("".join(lines).encode())
                finding.fixed, finding.fails = True, False


def _correct(lines: list[str], correction: Correction, is_markup: bool) -> bool:
    """Declines unless each old line stands in the file as it was read."""
    spell = (lambda text: html.escape(text, quote=False)) if is_markup else str
    first, last = correction.old[0].number - 1, correction.old[-1].number - 1
    if last >= len(lines) or last - first + 1 != len(correction.old) or not correction.new:
        return False
    if any(map(_UNSAFE.search, correction.new)):
        return False
    old = zip(lines[first : last + 1], correction.old, strict=True)
    slots = [line.rpartition(spell(claimed.text.strip())) for line, claimed in old]
    if not all(found for _, found, _ in slots):
        return False
    ending = "\r\n" if lines[0].endswith("\r\n") else "\r" if lines[0].endswith("\r") else "\n"
    margin = slots[-1][0] if _MARGIN.fullmatch(slots[-1][0]) else ""
    rewritten = []
    for at, text in enumerate(correction.new):
        before = slots[at][0] if at < len(slots) else margin
        after = slots[at][2] if at < len(slots) - 1 else ending
        rewritten.append(
            before + spell(text) + (slots[-1][2] if at == len(correction.new) - 1 else after)
        )
    lines[first : last + 1] = rewritten
    return True
