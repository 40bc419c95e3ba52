"""The fuzzing executable's records, as docs/fuzzer-records.md defines them."""

from typing import Literal, NotRequired, TypedDict

from tickwise.views.documents import Difference, RuntimeDocument


class Start(TypedDict):
    type: Literal["start"]
    runtime: RuntimeDocument


class Coverage(TypedDict):
    edges: int
    edges_total: int
    scheduling: int


class Meetings(TypedDict):
    features: list[str]
    counts: list[list[int]]


class Counts(TypedDict):
    type: Literal["progress", "summary"]
    seconds: float
    programs: int
    inconclusive: int
    inconclusive_reasons: dict[str, int]
    checks: dict[str, dict[str, float]]
    thread_races: int
    hits: dict[str, int]
    coverage: NotRequired[Coverage | None]
    meetings: NotRequired[Meetings]


class Finding(Difference):
    type: Literal["finding"]
    id: str
    cause: str
    explanation: NotRequired[str]  # of a version switch, whose name is then the id
    flipped: NotRequired[list[str]]  # the other switches that the runtime had the other way
    check: str
    flaky: bool
    source: str
    goal: Literal["commonjs", "module"]


class Variant(TypedDict):
    type: Literal["variant"]
    id: str
    of: str
    cause: str
    source: str
    goal: Literal["commonjs", "module"]


class Error(TypedDict):
    type: Literal["error"]
    message: str


class Death(TypedDict):
    """Stands for the last record of a job that wrote none."""

    type: Literal["death"]
    message: str
    killed: bool  # from outside, so it is no fault of the fuzzer's


type Record = Start | Counts | Finding | Variant | Error | Death
