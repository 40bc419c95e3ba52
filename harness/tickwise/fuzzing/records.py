"""The fuzzing executable's records, as docs/fuzzer-records.md defines them."""

from typing import Literal, TypedDict

from tickwise.views.documents import Difference


class Runtime(TypedDict):
    kind: str
    version: str


class Start(TypedDict):
    type: Literal["start"]
    host: str
    notice: str
    runtime: Runtime


class Counts(TypedDict):
    type: Literal["progress", "summary"]
    seconds: float
    programs: int
    inconclusive: int
    inconclusive_reasons: dict[str, int]
    checks: dict[str, dict[str, float]]
    thread_races: int
    hits: dict[str, int]


class Finding(Difference):
    type: Literal["finding"]
    id: str
    cause: str
    check: str
    flaky: bool
    source: str
    goal: Literal["commonjs", "module"]


class Error(TypedDict):
    type: Literal["error"]
    message: str


type Record = Start | Counts | Finding | Error
