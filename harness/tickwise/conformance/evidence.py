"""What an accepted finding rests on: a program, how it ran, and what it printed."""

import json
from typing import Literal, NotRequired

import msgspec

from tickwise._native import Schedule
from tickwise.fields import Field
from tickwise.views.differences import SYMPTOMS
from tickwise.views.documents import (
    Difference,
    Printed,
    ScheduleDocument,
    prints_the_same,
    schedule_json,
)

CHECKS = ("ideal", "stalls", "replay", "real-clock", "audit")
_ENDINGS = ("exited", "crashed", "timed-out", "flooded", "untransformed")


class Evidence(Difference):
    source: str
    goal: Literal["commonjs", "module"]
    check: str
    features: NotRequired[list[str]]


def is_same(a: Evidence, b: Evidence) -> bool:
    is_same_program = (a["source"], a["goal"]) == (b["source"], b["goal"])
    return is_same_program and prints_the_same(a["observed"], b["observed"])


def read_evidence(item: Field) -> Evidence:
    required = ("source", "goal", "check", "symptom", "expected", "observed")
    entries = item.record(required, ("features", "schedule", "ending"))
    check = entries["check"].choice(*CHECKS)
    ending = entries["ending"].choice(*_ENDINGS) if "ending" in entries else "exited"
    evidence: Evidence = {
        "source": entries["source"].text(),
        "goal": "module"
        if entries["goal"].choice("commonjs", "module") == "module"
        else "commonjs",
        "check": check,
        "symptom": entries["symptom"].choice(*SYMPTOMS),
        "schedule": None if check == "real-clock" else _schedule(entries.get("schedule")),
        "expected": {**_output(entries["expected"]), "stderr": ""},
        "observed": {**_output(entries["observed"]), "ending": ending, "reason": "", "stderr": ""},
    }
    if "features" in entries:
        evidence["features"] = entries["features"].texts()
    return evidence


def _output(item: Field) -> Printed:
    entries = item.record(("lines", "exit_code"), ())
    code = entries["exit_code"]
    if not (code.text().isascii() and code.text().isdigit() and len(code.text()) <= len("255")):
        code.fail(f"an exit code is a number such as 0, not {code.text()!r}")
    return {"lines": entries["lines"].texts(), "exit_code": int(code.text())}


def _schedule(item: Field | None) -> ScheduleDocument:
    if item is None:
        return schedule_json(Schedule())
    try:
        return msgspec.json.decode(item.text(), type=ScheduleDocument)
    except msgspec.DecodeError as error:
        item.fail(f"the schedule is damaged: {error}")


def written_evidence(evidence: Evidence) -> dict[str, object]:
    def output(of: Printed) -> dict[str, object]:
        return {"lines": tuple(of["lines"]), "exit_code": of["exit_code"]}

    schedule, ending = evidence["schedule"], evidence["observed"]["ending"]
    features = evidence.get("features")
    entries = {
        "source": evidence["source"],
        "goal": evidence["goal"],
        "features": None if features is None else tuple(features),
        "check": evidence["check"],
        "schedule": json.dumps(schedule) if schedule and any(schedule.values()) else None,
        "symptom": evidence["symptom"],
        "expected": output(evidence["expected"]),
        "observed": output(evidence["observed"]),
        "ending": None if ending == "exited" else ending,
    }
    return {key: value for key, value in entries.items() if value is not None}
