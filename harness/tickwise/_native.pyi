"""The types of harness/bindings. The C++ headers that it binds say what each field means."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Literal

VERSION: str
DEFAULT_JITTER_MS: int
DEFAULT_MOST_STEPS: int
QUEUE_TITLES: dict[str, str]

def die_on_interrupt(message: str, /) -> None: ...

# model/contract

class Goal(Enum):
    COMMONJS = 0
    MODULE = 1

class Output:
    text: str
    lines: list[str]
    exit_code: int
    def __init__(self, text: str, exit_code: int = 0) -> None: ...

class Stall:
    read: int
    length_ns: int
    def __init__(self, read: int, length_ns: int, /) -> None: ...

class Schedule:
    stalls: list[Stall]
    early_wakes: list[int]
    job_polls: list[int]
    reorders_jobs: bool
    job_order: list[int]
    choices: list[int]
    pinned_reads: int
    def __init__(self) -> None: ...

# model/model.h

type _Status = Literal["finished", "endless", "unsupported", "syntax-error", "limit"]

class Shortcuts:
    one_order_proof: bool
    state_merging: bool
    busy_waits: bool
    counted_loops: bool
    stall_horizon: bool
    spent_reads: bool
    any_order_proof: bool
    independence: bool
    symmetry: bool
    dead_data: bool

class Limits:
    shortcuts: Shortcuts
    source_bytes: int
    nesting: int
    steps: int
    heap_bytes: int
    output_bytes: int
    paths: int
    clock_reads: int
    def __init__(
        self,
        *,
        source_bytes: int = ...,
        nesting: int = ...,
        steps: int = ...,
        heap_bytes: int = ...,
        output_bytes: int = ...,
        paths: int = ...,
        clock_reads: int = ...,
    ) -> None: ...

class Position:
    file: str
    line: int
    column: int

class Problem:
    status: _Status
    message: str
    position: Position
    limit: str  # the field of Limits to raise, if any

class DirectoryEntry:
    def __init__(self) -> None: ...
    @staticmethod
    def folder() -> DirectoryEntry: ...
    @staticmethod
    def file(path: bytes, text: str, /) -> DirectoryEntry: ...

class Loader:
    def __init__(
        self, main_path: bytes, look_up: Callable[[bytes], DirectoryEntry], sees_every_file: bool
    ) -> None: ...

class Program:
    problem: Problem | None
    goal: Goal
    is_module_by_syntax: bool
    def __init__(
        self,
        source: str,
        goal: Goal | None = None,
        typescript: bool = False,
        limits: Limits = ...,
        name: bytes = b"",
        loader: Loader | None = None,
    ) -> None: ...
    def position_of(self, offset: int, /) -> Position: ...

class Profile:
    name: str
    rules: str
    loads_modules: bool
    notice: str
    is_browser: bool
    def with_switch_flipped(self, name: str, /) -> Profile | None: ...
    def with_node_flag(self, flag: str, /) -> Profile | None: ...
    def with_firefox_habits(self) -> Profile: ...
    def printing_paints(self) -> Profile: ...

class Waiting:
    kind: str
    position: Position

class ErrorText:
    after: int
    text: str

class Run:
    status: _Status
    problem: Problem | None
    output: Output
    errors: list[ErrorText]
    waiting: list[Waiting]
    variable_spans: list[tuple[int, str, str]]  # line, kind and example
    variable_lines: list[int]
    own_errors: str
    variable_order: bool
    assumption: str
    def matches(self, observed: Output, /) -> bool: ...
    def part_matches(self, begin: int, end: int, seen: str, /) -> bool: ...
    def writes(self) -> list[tuple[int, int]]: ...

class Order:
    run: Run
    stall_ms: int
    schedule: Schedule

class Listing:
    orders: list[Order]
    incomplete: Problem | None

class Judgement:
    verdict: Literal["permitted", "forbidden", "inconclusive"]
    problem: Problem
    nearest: Output

def find_profile(name: str, /) -> Profile | None: ...
def profile_for(node: str, v8: str, uv: str, /) -> Profile: ...
def profile_for_imitation(node: str, /) -> Profile: ...
def profile_for_v8(version: str, /) -> Profile: ...
def profile_names() -> list[str]: ...
def run(program: Program, profile: Profile, limits: Limits = ..., trace: bool = False) -> Run: ...
def list_orders(
    program: Program,
    profile: Profile,
    jitter_ms: int | None,
    limits: Limits = ...,
    trace: bool = False,
) -> Listing: ...
def judge(
    program: Program, profile: Profile, observed: Output, limits: Limits = ...
) -> Judgement: ...

# model/report. A document is the text of its JSON.

class Caption:
    facts: str
    race: str

class Subject:
    def __init__(
        self, program: Program, profile: Profile, limits: Limits, file: bytes, /
    ) -> None: ...
    def run(self) -> Run: ...
    def list_orders(self, jitter_ms: int | None, trace: bool) -> Listing: ...
    def permits(self, output: Output, /) -> bool: ...
    def guarantees(self, output: Output, jitter_ms: int | None) -> bool: ...
    def run_document(self, run: Run, /) -> str: ...
    def orders_document(self, listing: Listing, jitter_ms: int | None) -> str: ...
    def captions(self, listing: Listing, /) -> list[Caption]: ...
    def remarks(self, answer: Run | Listing, /) -> list[str]: ...

class Explainer:
    listing: Listing
    chosen: Order
    def __init__(
        self, subject: Subject, order: int, jitter_ms: int | None, most_steps: int
    ) -> None: ...
    def document(self) -> str: ...
    def stepper_data(self) -> str: ...
    def caveats(self) -> list[str]: ...

def profile_named(host: str, /) -> Profile: ...
def schedule_document(schedule: Schedule, /) -> str: ...
def limit_flag(field: str, /) -> str: ...
def describe(file: bytes, problem: Problem, /) -> str: ...
def stall_needed(stall_ms: int, /) -> str: ...
def count_of_orders(listing: Listing, /) -> str: ...
def headline(listing: Listing, profile: Profile, jitter_ms: int | None) -> str: ...

# oracle/oracle.h

DEFAULT_TIMEOUT_SECONDS: float

class OracleError(Exception): ...

class Job:
    def __init__(
        self,
        source: str,
        goal: Goal,
        schedule: Schedule | None,
        file: str = "",
        in_hidden_tab: bool = False,
    ) -> None: ...

class Observation:
    output: Output
    ending: Literal["exited", "crashed", "timed-out", "flooded", "cannot-force", "untransformed"]
    reason: str
    standard_error: str
    controlled: bool

class RuntimeInfo:
    kind: str  # node, bun, deno, v8, chromium, firefox or an engine's name
    json: str
    name: str  # such as "node 26.10.0"
    executable: str
    version: str
    versions: dict[str, str]
    has_controlled_clock: bool
    replays_schedules: bool
    has_worker: bool
    losses: list[str]
    is_browser: bool
    profile: Profile

class Oracle:
    info: RuntimeInfo
    def run(self, jobs: Sequence[Job], /) -> list[Observation]: ...
    def run_fresh(self, jobs: Sequence[Job], /) -> list[Observation]: ...

def open_oracle(
    runtime: str,
    preload: str,
    timeout_ms: int,
    output_limit: int,
    support_directory: str,
    arguments: Sequence[str],
    clears_environment: bool = False,
    memory_limit: int | None = None,
    fresh: bool = False,
    environment: Mapping[str, str] = ...,
    confined: bool = False,
    readable: Sequence[str] = ...,
    programs_are_brief: bool = False,
    transform: str = "",
) -> Oracle: ...
def engine_names(support_directory: str, /) -> list[str]: ...

BUNDLE_MARKER: str

def files_of_bundle(text: str, goal: Goal, /) -> dict[str, str]: ...
def is_installed(engine: str, support_directory: str, /) -> bool: ...

# fuzz/claims

class Condition: ...

class Mistake:
    clause: str
    cause: str

class Counterexample:
    text: str
    goal: Goal
    order: Order
    output_is_proof: bool
    is_race: bool
    why: str

class HuntReport:
    programs: int
    traces: int
    with_premise: int
    cut_short: int
    counterexample: Counterexample | None
    def __init__(
        self, programs: int, traces: int, with_premise: int, cut_short: int, /
    ) -> None: ...
    def add(self, later: HuntReport, /) -> None: ...

class StopSource:
    def __init__(self) -> None: ...
    def request_stop(self) -> None: ...

def parse_condition(variables: str, premise: str, conclusion: str, /) -> Condition | Mistake: ...
def hunt(
    condition: Condition, profile: Profile, seed: int, programs: int, stop: StopSource, /
) -> HuntReport: ...

MOST_OPERATIONS: int

def count_for_claims(profile: Profile, operations: int, /) -> int: ...
def count_for_fuzz(profile: Profile, operations: int, only_modules: bool, /) -> int: ...
def try_small_programs(
    condition: Condition,
    profile: Profile,
    operations: int,
    first: int,
    count: int,
    /,
) -> HuntReport: ...

# model/syntax/outline.h

# Statements, comments, names and the rejection, each with its places in code points.
def outline(
    source: str, goal: Goal, typescript: bool, /
) -> tuple[
    list[tuple[int, int, str, bool]],
    list[tuple[int, int]],
    list[tuple[int, int, str, bool]],
    tuple[int, str, bool] | None,
]: ...

# fuzz/differential/comparison.h

class Comparison:
    result: Literal["agrees", "differs", "inconclusive", "unforced", "old", "untransformed"]
    reason: str
    limit: str
    symptom: str
    deviation: str
    expected: Output
    observed: Observation
    schedule: Schedule | None
    json: str

class Compared(Enum):
    ORDER = ...
    EFFECTS = ...

def compare_by_observation(tested: Oracle, reference: Oracle, job: Job, /) -> Comparison: ...

class Trial:
    def __init__(self, program: Program, job: Job, predicted: Run, exact: bool, /) -> None: ...

class Comparer:
    follows_schedules: bool
    def __init__(
        self, oracle: Oracle, profile: Profile, limits: Limits, compared: Compared, /
    ) -> None: ...
    def repeat(self, trial: Trial, runs: int, /) -> list[Comparison]: ...
    def repeat_after(
        self, warm_up: Sequence[Job], trial: Trial, runs: int, /
    ) -> list[Comparison]: ...
    def diff(self, program: Program, job: Job, timeout_seconds: float, /) -> Comparison: ...
    def confirm(
        self, program: Program, job: Job, orders: Sequence[Order], /
    ) -> list[Comparison]: ...

# model/report/broken_rule.h

class BrokenRule:
    evidence: str
    text: str
    authority: str
    source: str

class Termination(Enum):
    EXITED = 0
    CRASHED = 1
    HUNG = 2

def broken_rule(
    program: Program,
    profile: Profile,
    expected: str,
    expected_code: int,
    observed: str,
    observed_code: int,
    termination: Termination,
    /,
) -> BrokenRule: ...
