"""The types of the JSON that fuzz/differential/documents.cpp writes, and stored files must have."""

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
    lacks: NotRequired[list[str]]
    description: NotRequired[str]


class Difference(TypedDict):
    """The fields that a comparison shares with the fuzzer's `finding` record."""

    symptom: str
    expected: Expected
    observed: Observed
    schedule: ScheduleDocument | None
    transformed: NotRequired[str]


def prints_the_same(a: Observed, b: Observed) -> bool:
    """How much a run has printed when it is stopped is a matter of timing."""
    outputs_match = (a["lines"], a["exit_code"]) == (b["lines"], b["exit_code"])
    return a["ending"] == b["ending"] and (a["ending"] != "exited" or outputs_match)


def runtime_json(info: RuntimeInfo) -> RuntimeDocument:
    document: RuntimeDocument = json.loads(info.json)
    return document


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
    document: Difference = json.loads(comparison.json)
    return document
