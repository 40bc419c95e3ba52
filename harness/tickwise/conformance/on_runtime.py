"""Holds a real runtime to cases."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import batched
from typing import NamedTuple

from tickwise._native import Compared, Job, Limits, Observation, Oracle, OracleError, Schedule
from tickwise.comparing import Referee
from tickwise.conformance.cases import Case, Outcome
from tickwise.conformance.known import Build, Known
from tickwise.conformance.on_model import (
    can_host,
    list_every_order,
    outcome_of,
    source_of,
    with_flags,
)
from tickwise.conformance.results import Result
from tickwise.runtimes import Stack, open_runtime

_CASES_IN_A_BATCH = 16
# A program that should never end gets this long to prove the opposite.
_ENDLESS_SECONDS = 1.0
_NOT_RUN = {"cannot-force", "untransformed"}


class _Trial(NamedTuple):
    """One run of a case."""

    case: Case
    schedule: Schedule | None = None  # None: the real clock
    predicted: Outcome | None = None

    @property
    def job(self) -> Job:
        source = source_of(self.case)
        assert source.goal is not None
        # What a .js file is depends on the runtime, so the oracle copies it under a clearer name.
        file = "" if self.case.path.suffix == ".js" else str(self.case.path.absolute())
        return Job(
            source.text, source.goal, self.schedule, file, self.case.host == "browser-hidden"
        )


def _outcome_of(seen: Observation) -> Outcome:
    return Outcome(
        tuple(seen.output.lines), seen.output.exit_code if seen.ending == "exited" else None
    )


class RuntimeChecker:
    def __init__(
        self,
        stack: Stack,
        seconds: float,
        limits: Limits,
        *,
        confined: bool,
        compared: Compared = Compared.ORDER,
    ) -> None:
        self.stack, self._seconds, self._limits = stack, seconds, limits
        self._confined, self._compared = confined, compared
        self._oracles: dict[tuple[tuple[str, ...], float], Oracle] = {}
        self.info = self._oracle((), seconds).info
        self.build = Build.of(self.info.kind, self.info.version, self.info.versions)

    def check(self, cases: Sequence[Case]) -> Iterator[Result]:
        """One result for each case, known deviations aside."""
        for batch in batched(cases, _CASES_IN_A_BATCH):
            skips = {case.name: self._why_skipped(case) for case in batch}
            runs = self._run(
                [t for case in batch if not skips[case.name] for t in self._plan(case)]
            )
            for case in batch:
                skip = skips[case.name]
                yield Result("skipped", skip) if skip else self._result(case, runs[case.name])

    def _result(self, case: Case, runs: list[tuple[_Trial, Observation]]) -> Result:
        result = _assess(case, runs)
        profile = with_flags(case, self.info.profile)
        if result.status != "failed" or self._compared == Compared.ORDER or profile is None:
            return result
        oracle = self._oracle(case.flags, self._seconds)
        referee = Referee(
            oracle, profile, self._limits, self._compared, transforms=bool(self.stack.transform)
        )
        effects = referee.diff(source_of(case), self._seconds)
        if effects.result == "differs":
            return result
        return Result("passed") if effects.result == "agrees" else Result("skipped", effects.reason)

    def _why_skipped(self, case: Case) -> str | None:
        if not can_host(self.info.profile, case):
            return f"needs the host {case.host}"
        if (
            self.info.is_browser
            and case.host == "es"
            and any(one.exit_code for one in case.allowed)
        ):
            return "a page has no exit code"
        if reason := case.why_not_of(self.info.profile.rules):
            return reason
        if case.flags and self.info.kind != "node":
            return "needs flags of Node"
        try:
            self._oracle(case.flags, self._seconds)
        except OracleError:
            return f"does not start with {' '.join(case.flags)}" + " when confined" * self._confined
        return None

    def _plan(self, case: Case) -> list[_Trial]:
        """A run on the real clock and, where it can be steered, one for each schedule."""
        profile = with_flags(case, self.info.profile)
        if not self.info.replays_schedules or profile is None:
            return [_Trial(case)]
        orders = list_every_order(case, profile, self._limits).orders
        # Another runtime reads its clock at other moments, so there a schedule is just some stalls.
        follows_model = self.info.kind == "node"
        replays = [
            _Trial(case, order.schedule, outcome_of(order.run) if follows_model else None)
            for order in orders
            if order.run.status in {"finished", "endless"}
        ]
        # The language alone has no clock to set free.
        return replays if replays and case.host == "es" else [*replays, _Trial(case)]

    def _run(self, trials: list[_Trial]) -> dict[str, list[tuple[_Trial, Observation]]]:
        groups = defaultdict(list)
        for trial in trials:
            endless = all(order.exit_code is None for order in trial.case.allowed)
            seconds = min(self._seconds, _ENDLESS_SECONDS) if endless else self._seconds
            # Apart, since the oracle overlaps many runs only where they may sleep.
            groups[trial.case.flags, seconds, trial.schedule is None].append(trial)
        runs = defaultdict(list)
        for (flags, seconds, _), group in groups.items():
            observations = self._oracle(flags, seconds).run_fresh([trial.job for trial in group])
            for trial, first in zip(group, observations, strict=True):
                # On a busy machine a run can be merely slow, so it gets the full time, alone.
                slow = first.ending == "timed-out" and _outcome_of(first) not in trial.case.allowed
                seen = (
                    self._oracle(flags, self._seconds).run_fresh([trial.job])[0] if slow else first
                )
                runs[trial.case.name].append((trial, seen))
        return runs

    def _oracle(self, flags: tuple[str, ...], seconds: float) -> Oracle:
        if (flags, seconds) not in self._oracles:
            self._oracles[flags, seconds] = open_runtime(
                self.stack.runtime,
                preload=self.stack.preload,
                transform=self.stack.transform,
                arguments=flags,
                timeout_seconds=seconds,
                limits=self._limits,
                confined=self._confined,
            )
        return self._oracles[flags, seconds]


def _assess(case: Case, all_runs: list[tuple[_Trial, Observation]]) -> Result:
    runs = [(trial, seen) for trial, seen in all_runs if seen.ending not in _NOT_RUN]
    if all_runs and not runs:
        return Result("skipped", all_runs[0][1].reason)
    observed = tuple(dict.fromkeys(_outcome_of(seen) for _, seen in runs))
    confirmed = tuple(
        t.predicted
        for t, seen in runs
        if t.predicted == _outcome_of(seen) and t.predicted in case.allowed
    )
    fault = next(filter(None, (_fault(trial, seen) for trial, seen in runs)), None)
    return Result("failed" if fault else "passed", fault or "", observed, confirmed)


def _fault(trial: _Trial, seen: Observation) -> str | None:
    outcome = _outcome_of(seen)
    if seen.ending in {"crashed", "flooded"}:
        return f"{seen.ending}: {seen.reason}"
    if outcome not in trial.case.allowed:
        because = trial.case.forbidden.get(outcome)
        return f"prints {outcome}, which is " + (
            f"forbidden: {because}" if because else "not allowed"
        )
    if trial.predicted and outcome != trial.predicted:
        return f"prints {outcome} under the model's schedule for {trial.predicted}"
    return None


def with_known(result: Result, case: Case, build: Build, known: Known) -> Result:
    """The result, once the known deviations have had their say."""
    if result.status == "skipped":
        return result
    deviation = known.find(build, case.name)
    intended = known.intended(case.name)
    if intended.issuperset(result.observed):
        result = result._replace(status="passed", reason="")
    elif deviation and deviation.intended:
        result = result._replace(status="failed")
    if deviation is None or (result.status == "passed" and deviation.intermittent):
        return result
    if result.status == "passed":
        return result._replace(status="fixed", reason=f"passes, but is listed: {deviation.reason}")
    return result._replace(status="known", reason=deviation.reason)
