"""The JSON forms of runtimes, schedules and differences."""

import json
from typing import NotRequired, TypedDict

from tickwise._native import Comparison, RuntimeInfo, Schedule, Stall, schedule_document


class Printed(TypedDict):
    lines: list[str]
    exit_code: int


class Expected(Printed):
    stderr: NotRequired[str]


class Observed(Printed):
    ending: str
    reason: str
    stderr: str


class StallDocument(TypedDict):
    read: int
    length: int


class ScheduleDocument(TypedDict):
    stalls: list[StallDocument]
    early_wakes: list[int]
    job_polls: list[int]
    reorders_jobs: bool
    job_order: list[int]
    choices: list[int]
    pinned_reads: int


class RuntimeDocument(TypedDict):
    kind: str
    executable: str
    version: str
    versions: dict[str, str]
    controlled_clock: bool
    worker: bool
    losses: NotRequired[list[str]]


class Difference(TypedDict):
    """The fields that a comparison shares with the fuzzer's `finding` record."""

    symptom: str
    expected: Expected
    observed: Observed
    schedule: ScheduleDocument | None


def prints_the_same(a: Observed, b: Observed) -> bool:
    """How much a run has printed when it is stopped is a matter of timing."""
    outputs_match = (a["lines"], a["exit_code"]) == (b["lines"], b["exit_code"])
    return a["ending"] == b["ending"] and (a["ending"] != "exited" or outputs_match)


def runtime_json(info: RuntimeInfo) -> RuntimeDocument:
    return {
        "kind": info.kind,
        "executable": info.executable,
        "version": info.version,
        "versions": info.versions,
        "controlled_clock": info.has_controlled_clock,
        "worker": info.has_worker,
        "losses": info.losses,
    }


def schedule_json(schedule: Schedule) -> ScheduleDocument:
    document: ScheduleDocument = json.loads(schedule_document(schedule))
    return document


def read_schedule(document: ScheduleDocument) -> Schedule:
    schedule = Schedule()
    stalls = [Stall(stall["read"], stall["length"]) for stall in document["stalls"]]
    for field, value in {**document, "stalls": stalls}.items():
        setattr(schedule, field, value)
    return schedule


def difference_json(comparison: Comparison) -> Difference:
    expected, observed = comparison.expected, comparison.observed
    return {
        "symptom": comparison.symptom,
        "expected": {
            "lines": expected.lines,
            "exit_code": expected.exit_code,
            "stderr": comparison.expected_errors,
        },
        "observed": {
            "lines": observed.output.lines,
            "exit_code": observed.output.exit_code,
            "ending": observed.ending,
            "reason": observed.reason,
            "stderr": observed.standard_error,
        },
        "schedule": schedule_json(comparison.schedule) if comparison.schedule else None,
    }
