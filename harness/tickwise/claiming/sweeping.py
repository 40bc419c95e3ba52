"""`claims --exhaustive`: holds each claim to every small program, a part of them at a time."""

import hashlib
import json
import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from operator import add
from pathlib import Path
from typing import NamedTuple

from tickwise import api, bookmarks
from tickwise._native import (
    Condition,
    HuntReport,
    Profile,
    count_for_claims,
    try_small_programs,
)
from tickwise.claiming.files import Claim, condition_of
from tickwise.claiming.testing import Result
from tickwise.files import replace_file
from tickwise.terminal import note

type ShowProgress = Callable[[str, int, int], None]

# The same whatever the number of jobs, which so does not change the counterexample.
_PROGRAMS_AT_A_TIME = 2000
_SECONDS_BETWEEN_SAVES = 10


class _Counts(NamedTuple):
    """Of programs among which there is no counterexample."""

    programs: int = 0
    traces: int = 0
    with_premise: int = 0
    cut_short: int = 0


def sweep_all(
    pairs: Iterable[tuple[Claim, Profile]],
    operations: int,
    pool: Executor,
    show_progress: ShowProgress,
    *,
    is_remote: bool = False,
) -> Iterator[Result]:
    """The results in order. Until the last is taken, another run can go on from this one."""
    sweeps = [_Sweep(claim, profile, operations) for claim, profile in pairs]
    if done := sum(sweep.counts.programs for sweep in sweeps):
        note(f"tickwise: going on after {done:,} programs")
    for sweep in sweeps:
        try:
            result = sweep.finish(pool, show_progress, is_remote)
        finally:
            sweep.save()
        yield result
    for sweep in sweeps:
        sweep.forget()


class _Sweep:
    def __init__(self, claim: Claim, profile: Profile, operations: int) -> None:
        self._claim, self._profile, self._operations = claim, profile, operations
        self._subject = {**claim.clauses, "rules": profile.rules, "operations": operations}
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        name = hashlib.sha256(json.dumps(self._subject).encode()).hexdigest()
        self._file = cache / "tickwise" / "sweeps" / f"{name}.json"
        self.counts = bookmarks.read(self._file, self._subject, _Counts())

    def finish(self, pool: Executor, show_progress: ShowProgress, is_remote: bool) -> Result:
        claim, profile, operations = self._claim, self._profile, self._operations
        total = count_for_claims(profile, operations)
        try_part = (
            partial(_try_part_elsewhere, claim.clauses, profile.rules, operations)
            if is_remote
            else partial(_try_part, claim.condition, profile, operations)
        )
        next_save = time.monotonic() + _SECONDS_BETWEEN_SAVES
        for part in pool.map(try_part, range(self.counts.programs, total, _PROGRAMS_AT_A_TIME)):
            if part is None:
                break
            self.counts = _Counts(*map(add, self.counts, part))
            show_progress(f"{claim.id} on {profile.name}", self.counts.programs, total)
            if time.monotonic() >= next_save:
                next_save = time.monotonic() + _SECONDS_BETWEEN_SAVES
                self.save()
        # The part with the counterexample, if there is one, which only counts could not bring here.
        report = HuntReport(*self.counts)
        if report.programs < total:
            report.add(_report(claim.condition, profile, operations, report.programs))
        return Result(claim, profile, report, operations=operations)

    def save(self) -> None:
        with suppress(OSError):  # without a cache, a sweep that is cut short starts anew
            self._file.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self._file, json.dumps(bookmarks.document(self._subject, self.counts)))

    def forget(self) -> None:
        with suppress(OSError):
            self._file.unlink()


def _report(condition: Condition, profile: Profile, operations: int, first: int) -> HuntReport:
    return try_small_programs(condition, profile, operations, first, _PROGRAMS_AT_A_TIME)


def _try_part(
    condition: Condition, profile: Profile, operations: int, first: int
) -> _Counts | None:
    report = _report(condition, profile, operations, first)
    if report.counterexample:
        return None
    return _Counts(report.programs, report.traces, report.with_premise, report.cut_short)


def _try_part_elsewhere(
    clauses: Mapping[str, str], rules: str, operations: int, first: int
) -> _Counts | None:
    """Its arguments are plain data, which can be sent to a worker."""
    condition = condition_of(clauses)
    assert isinstance(condition, Condition)
    return _try_part(condition, api.find_profile(rules), operations, first)
