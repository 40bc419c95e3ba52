"""Tells a case's old failure from a new one, by what an earlier build prints."""

from tickwise.conformance.cases import Case, Outcome
from tickwise.conformance.known import Known
from tickwise.conformance.on_runtime import RuntimeChecker
from tickwise.conformance.results import Result

# A race gets this many more runs to go wrong on the last good build too.
_RUNS_FOR_A_RACE = 12
_RUNS_OF_A_HANG = 1


def since_last_good(
    case: Case,
    now: Result,
    before: Result,
    builds: tuple[RuntimeChecker, RuntimeChecker],
    known: Known,
) -> Result:
    """Of `known`, only the orders count that are right where Node is wrong."""
    tested, last_good = builds
    right = {*case.allowed, *known.intended(case.name)}

    def faults(result: Result) -> set[Outcome]:
        """A crash, or an allowed order on the wrong schedule, leaves no wrong outcome to name."""
        wrong = set(result.observed) - right
        is_intended = known.intended(case.name).issuperset(result.observed)
        return wrong or (
            set(result.observed) if result.status == "failed" and not is_intended else set()
        )

    if now.status == "skipped":
        return now
    if not faults(now):
        fix = "put right since the last good build" if faults(before) else ""
        return now._replace(status="passed", reason=fix)
    new = faults(now) - faults(before)
    hangs = any(outcome.exit_code is None for outcome in new)
    runs = _RUNS_OF_A_HANG if hangs else _RUNS_FOR_A_RACE
    sightings = 0
    for _ in range(runs):
        if new:
            new -= faults(next(last_good.check([case])))
        if new:
            sightings += bool(new & faults(next(tested.check([case]))))
    if not new:
        return now._replace(status="known", reason=f"The last good build too {now.reason}")
    if 2 * sightings < runs:
        reason = f"It seldom {now.reason}, so there is no telling whether that is new"
        return now._replace(status="skipped", reason=reason)
    return now
