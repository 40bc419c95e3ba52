"""Runs a claim's counterexample on a real runtime."""

from dataclasses import replace

from tickwise import browsers, runtimes
from tickwise._native import (
    Comparison,
    Counterexample,
    Limits,
    Oracle,
    OracleError,
    Profile,
    RuntimeInfo,
    judge,
)
from tickwise.claiming.testing import Result
from tickwise.comparing import Referee
from tickwise.errors import TickwiseError
from tickwise.source import Source

_RUNS_OF_A_RACE = 8  # on a runtime that cannot be steered


class Confirmer:
    """Opens each real runtime when a counterexample first needs it."""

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
        reasons = []
        for name in _runtimes_for(result.profile):
            tried = self._confirm_on(name, result, found)
            if isinstance(tried, Result):
                return tried
            reasons.append(tried)
        return replace(result, reason="; ".join(reasons))

    def _confirm_on(self, name: str, result: Result, found: Counterexample) -> Result | str:
        """Or why that runtime cannot be used."""
        oracle = self._chosen or self._open(name)
        if isinstance(oracle, str):
            return oracle
        try:
            replay = _replay(found, oracle, result.profile)
        except OracleError as error:
            if self._chosen:
                raise
            self._opened[name] = str(error)
            return str(error)
        differs = replay.result == "differs"
        if differs and not self._chosen and _is_another_build(found, oracle.info):
            build = f"{oracle.info.name}, with libuv {oracle.info.versions['uv']},"
            return replace(result, reason=f"this {build} has other rules than the host")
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


def _runtimes_for(profile: Profile) -> list[str]:
    """The first that works is used."""
    if profile.is_browser:
        return [*browsers.EXECUTABLES]
    return ["v8" if profile.name == "es" else profile.name.replace("-esm", "")]


def _replay(found: Counterexample, oracle: Oracle, profile: Profile) -> Comparison:
    referee = Referee(oracle, profile, Limits())
    for _ in range(_RUNS_OF_A_RACE if found.is_race else 1):
        [replay] = referee.confirm(Source(found.text, found.goal), [found.order])
        if replay.result != "unforced":
            break
    return replay


def _is_another_build(found: Counterexample, runtime: RuntimeInfo) -> bool:
    """A host such as node@20 is the newest official build, and another build may keep a rule."""
    if runtime.kind != "node":
        return False
    program = Source(found.text, found.goal).compile(runtime.profile, Limits())
    return judge(program, runtime.profile, found.order.run.output).verdict == "forbidden"
