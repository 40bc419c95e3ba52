"""The JSON forms of runtimes, schedules and differences."""

from typing import TypedDict

from tickwise._native import Comparison, RuntimeInfo, Schedule


class Expected(TypedDict):
    lines: list[str]
    exit_code: int


class Observed(Expected):
    ending: str
    reason: str
    stderr: str


class Difference(TypedDict):
    """The fields that a comparison shares with the fuzzer's `finding` record."""

    symptom: str
    expected: Expected
    observed: Observed
    schedule: dict[str, object] | None


def runtime_json(info: RuntimeInfo) -> dict[str, object]:
    return {
        "kind": info.kind,
        "executable": info.executable,
        "version": info.version,
        "versions": info.versions,
        "controlled_clock": info.has_controlled_clock,
        "worker": info.has_worker,
    }


def schedule_json(schedule: Schedule) -> dict[str, object]:
    return {
        "stalls": [{"read": stall.read, "length": stall.length_ns} for stall in schedule.stalls],
        "early_wakes": schedule.early_wakes,
        "job_polls": schedule.job_polls,
        "reorders_jobs": schedule.reorders_jobs,
        "choices": schedule.choices,
        "pinned_reads": schedule.pinned_reads,
    }


def difference_json(comparison: Comparison) -> Difference:
    expected, observed = comparison.expected, comparison.observed
    return {
        "symptom": comparison.symptom,
        "expected": {"lines": expected.lines, "exit_code": expected.exit_code},
        "observed": {
            "lines": observed.output.lines,
            "exit_code": observed.output.exit_code,
            "ending": observed.ending,
            "reason": observed.reason,
            "stderr": observed.standard_error,
        },
        "schedule": schedule_json(comparison.schedule) if comparison.schedule else None,
    }
