"""Hunts for a claim's counterexample on the model."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tickwise._native import Comparison, HuntReport, Profile, StopSource, hunt
from tickwise.claiming.files import CATALOGUE, Claim

DEFAULT_SEED = 1
DEFAULT_PROGRAMS = 5000
CATALOGUE_PROGRAMS = 1000


@dataclass(frozen=True)
class Result:
    """One claim on one host."""

    claim: Claim
    profile: Profile
    report: HuntReport
    confirmed: bool | None = None  # None: no runtime was asked
    runtime: str = ""
    reason: str = ""  # why it is not confirmed
    contradiction: Comparison | None = None  # the runtime printed what the model forbids
    operations: int | None = None  # if it was held to every program of up to so many

    @classmethod
    def search(
        cls,
        claim: Claim,
        profile: Profile,
        seed: int = DEFAULT_SEED,
        programs: int | None = None,
        stop: StopSource | None = None,
    ) -> Self:
        programs = programs or _usual_programs(claim, profile)
        report = hunt(claim.condition, profile, seed, programs, stop or StopSource())
        return cls(claim, profile, report)

    @property
    def verdict(self) -> str:
        if self.report.counterexample:
            return "refuted"
        return "upheld" if self.report.with_premise else "vacuous"

    @property
    def is_complete(self) -> bool:
        """Whether every small program was held to the claim, in every order."""
        report = self.report
        return self.operations is not None and not report.counterexample and not report.cut_short

    @property
    def expected(self) -> str | None:
        return self.claim.expected_on(self.profile.name)

    @property
    def fails(self) -> bool:
        if self.contradiction:
            return True
        if self.operations:  # what is expected may need a larger program, or another construct
            return self.verdict == "refuted" != self.expected
        return self.verdict != self.expected if self.expected else self.verdict == "refuted"


@contextmanager
def searching(
    pairs: Iterable[tuple[Claim, Profile]], seed: int, programs: int | None, jobs: int
) -> Iterator[Iterator[Result]]:
    """The results in order. The searches run ahead of their reader, and stop when it leaves."""
    stop = StopSource()
    pool = ThreadPoolExecutor(jobs)
    try:
        yield pool.map(lambda pair: Result.search(pair[0], pair[1], seed, programs, stop), pairs)
    finally:
        stop.request_stop()
        pool.shutdown(cancel_futures=True)


def _usual_programs(claim: Claim, profile: Profile) -> int:
    """The catalogue is long, so it tries fewer where a search would go through them all."""
    is_ours = Path(claim.place.file).parent == CATALOGUE
    is_short = is_ours and claim.expected_on(profile.name) == "upheld"
    return CATALOGUE_PROGRAMS if is_short else DEFAULT_PROGRAMS
