"""Hunts for a claim's counterexample on the model, and confirms it on a real runtime."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from tickwise import runtimes
from tickwise._native import (
    Comparison,
    Counterexample,
    HuntReport,
    Limits,
    Oracle,
    OracleError,
    Profile,
    hunt,
)
from tickwise.claiming.files import CATALOGUE, Claim
from tickwise.comparing import Referee
from tickwise.errors import TickwiseError
from tickwise.source import Source

DEFAULT_SEED = 1
DEFAULT_PROGRAMS = 10_000
CATALOGUE_PROGRAMS = 1500  # fewer, as there are so many claims to go through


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

    @classmethod
    def search(
        cls, claim: Claim, profile: Profile, seed: int = DEFAULT_SEED, programs: int | None = None
    ) -> Self:
        is_ours = Path(claim.place.file).parent == CATALOGUE
        programs = programs or (CATALOGUE_PROGRAMS if is_ours else DEFAULT_PROGRAMS)
        return cls(claim, profile, hunt(claim.condition, profile, seed, programs))

    @property
    def verdict(self) -> str:
        if self.report.counterexample:
            return "refuted"
        return "upheld" if self.report.with_premise else "vacuous"

    @property
    def expected(self) -> str | None:
        return self.claim.expected_on(self.profile.name)

    @property
    def fails(self) -> bool:
        if self.contradiction:
            return True
        return self.verdict != self.expected if self.expected else self.verdict == "refuted"


class Witnesses:
    """The real runtimes, each opened when a counterexample first needs it."""

    def __init__(self, chosen: Oracle | None = None) -> None:
        self._chosen = chosen
        self._opened: dict[str, Oracle | str] = {}  # or why it cannot be

    def confirm(self, result: Result) -> Result:
        found = result.report.counterexample
        if found is None:
            return result
        if not found.output_is_proof:
            reason = "runs that keep the rule print the same, so no runtime can show the breach"
            return replace(result, confirmed=False, reason=reason)
        oracle = self._chosen or self._open(_runtime_for(result.profile))
        if isinstance(oracle, str):
            return replace(result, reason=oracle)
        replay = _replay(found, oracle, result.profile)
        differs = replay.result == "differs"
        return replace(
            result,
            confirmed=replay.result == "agrees",
            runtime=oracle.info.name,
            reason="the runtime contradicts the model" if differs else replay.reason,
            contradiction=replay if differs else None,
        )

    def _open(self, name: str) -> Oracle | str:
        if name not in self._opened:
            try:
                self._opened[name] = runtimes.open_runtime(name)
            except (TickwiseError, OracleError) as error:
                self._opened[name] = str(error)
        return self._opened[name]


def _runtime_for(profile: Profile) -> str:
    if profile.is_browser:
        return "chromium"
    return "v8" if profile.name == "es" else profile.name.replace("-esm", "")


def _replay(found: Counterexample, oracle: Oracle, profile: Profile) -> Comparison:
    source = Source(found.text, found.goal)
    return Referee(oracle, profile, Limits()).confirm(source, [found.order])[0]
