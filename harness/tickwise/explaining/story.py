"""What the model tells of one order. model/explain/explain.h says what each field means."""

from typing import TypedDict


class Description(TypedDict):
    title: str
    code: str
    purpose: str
    hidden: bool


class Task(Description):
    kind: str
    while_pending: Description | None
    line: int | None
    queue: str | None
    queued_by: int | None
    queued_at_line: int | None
    due_ms: int | None


class Frame(TypedDict):
    name: str
    line: int | None


class Queue(TypedDict):
    length: int
    tasks: list[int]


class Step(TypedDict):
    type: str
    action: str
    code: str
    why: str
    origin: str
    rule: str | None
    task: int | None
    ends_task: bool
    subject: int | None
    subject_is_pending: bool
    line: int | None
    phase: str
    clock_ms: int
    stack: list[Frame]
    depth: int
    queues: dict[str, Queue]


class Story(TypedDict):
    phases: list[str]
    queues: list[str]
    tasks: list[Task]
    steps: list[Step]
    cut: bool


QUEUE_TITLES = {
    "ticks": "nextTick queue",
    "microtasks": "Microtasks",
    "timers": "Timers",
    "poll": "I/O and messages",
    "immediates": "Immediates",
    "close": "Close callbacks",
    "messages": "Messages",
    "events": "Events",
    "scheduler": "Posted tasks",
    "network": "Network",
    "idle": "Idle callbacks",
    "rendering": "Next frame",
    "browser": "The browser's own",
    "promises": "Waiting for a promise",
}


def code_of(step: Step) -> str:
    return step["code"].removesuffix("\n")
