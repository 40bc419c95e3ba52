"""Rewrites wrong claims, and no other byte."""

import html
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from tickwise.teaching.blocks import Line
from tickwise.teaching.formats import is_html
from tickwise.teaching.verdicts import Correction, Finding, Report, Ruling

# Such a line would end the block or the comment that it is put in.
_UNSAFE = re.compile(r"^\s*(?:```|~~~|-{4}|\.{4})|\*/|</script|[\x00-\x08\x0a-\x1f\u2028\u2029]")
_MARGIN = re.compile(r"[\s>/*#]*")
_NO_PLACE = "no text could be put there that then holds"

type Recheck = Callable[[list[Path], Mapping[Path, str]], Report]


def fix(report: Report, recheck: Recheck) -> dict[Path, tuple[str, str]]:
    """The old and the new text of each file. A change is kept only if its claim then holds."""
    texts: dict[Path, tuple[str, str]] = {}
    by_file: dict[str, list[Finding]] = {}
    for finding in report.snippets:
        by_file.setdefault(finding.file, []).append(finding)
    for file, findings in by_file.items():
        failed = [claim for finding in findings for claim in finding.claims if claim.fails]
        for claim in failed:
            claim.not_fixed = claim.correction if isinstance(claim.correction, str) else _NO_PLACE
        wrong = [claim for claim in failed if isinstance(claim.correction, Correction)]
        if any(claim.file != file and Path(claim.file) in texts for claim in wrong):
            continue  # the lines of its solution have moved
        while wrong:
            edited, wrong = _edit(wrong)
            after = recheck([Path(file)], {p: _as_read(new) for p, (_, new) in edited.items()})
            held = _held(findings, after.snippets)
            if all(id(claim) in held for claim in wrong) and not edited.keys() & texts.keys():
                texts |= edited
                break
            wrong = [c for c in wrong if id(c) in held and Path(c.file) not in texts]
        for claim in wrong:
            claim.fixed, claim.fails, claim.not_fixed = True, False, ""
        for finding in findings:
            if any(claim.fixed for claim in finding.claims):
                finding.sum_up()
    return texts


def _as_read(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def _held(before: list[Finding], after: list[Finding]) -> set[int]:
    """The claims that hold now, in the snippets that have as many as they had."""
    return {
        id(old)
        for one, other in zip(before, after, strict=False)
        if len(before) == len(after) and len(one.claims) == len(other.claims)
        for old, new in zip(one.claims, other.claims, strict=True)
        if new.verdict == "holds"
    }


def _edit(wrong: list[Ruling]) -> tuple[dict[Path, tuple[str, str]], list[Ruling]]:
    """The texts, and the claims whose corrections could be made."""
    texts, made = {}, []
    for path in {Path(claim.file) for claim in wrong}:
        data = path.read_bytes()
        lines = [line.decode() for line in data.splitlines(keepends=True)]
        # From the bottom up, so that line numbers stay true.
        for claim in sorted(wrong, key=lambda claim: -claim.line):
            if Path(claim.file) == path and isinstance(claim.correction, Correction):
                made += [claim] * _correct(lines, *claim.correction, is_markup=is_html(path))
        if (new := "".join(lines)) != data.decode():
            texts[path] = (data.decode(), new)
    return texts, made


def _correct(lines: list[str], old: list[Line], new: list[str], *, is_markup: bool) -> bool:
    """Declines unless each old line stands in the file as it was read."""
    spell = (lambda text: html.escape(text, quote=False)) if is_markup else str
    first, last = old[0].number - 1, old[-1].number - 1
    if last >= len(lines) or last - first + 1 != len(old) or any(map(_UNSAFE.search, new)):
        return False
    pairs = zip(lines[first : last + 1], old, strict=True)
    slots = [line.rpartition(spell(claimed.text.strip())) for line, claimed in pairs]
    if not new or not all(found for _, found, _ in slots):
        return False
    ending = "\r\n" if lines[0].endswith("\r\n") else "\r" if lines[0].endswith("\r") else "\n"
    margin = slots[-1][0] if _MARGIN.fullmatch(slots[-1][0]) else ""
    rewritten = []
    for at, text in enumerate(new):
        before = slots[at][0] if at < len(slots) else margin
        after = slots[at][2] if at < len(slots) - 1 else ending
        rewritten.append(before + spell(text) + (slots[-1][2] if at == len(new) - 1 else after))
    lines[first : last + 1] = rewritten
    return True
