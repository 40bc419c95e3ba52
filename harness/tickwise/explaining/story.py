"""What the views read of `explain`'s JSON, which model/report/explainer.cpp writes."""

from typing import NotRequired, TypedDict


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
    file: NotRequired[str]
    phase: str
    clock_ms: int
    stack: list[Frame]
    depth: int
    queues: dict[str, Queue]


class Branch(TypedDict):
    order: int
    stall_ms: int
    action: str


class Race(TypedDict):
    after: int
    why: str
    branches: list[Branch]


class Story(TypedDict):
    file: str
    host: str
    order: int
    stall_ms: int
    queues: list[str]
    tasks: list[Task]
    steps: list[Step]
    cut: bool
    races: list[Race]


def other_branches(story: Story, race: Race) -> list[Branch]:
    return [branch for branch in race["branches"] if branch["order"] != story["order"]]


def code_of(step: Step) -> str:
    return step["code"].removesuffix("\n")


def line_of(step: Step) -> str:
    """With its file, if that is not the main one."""
    return f"{step['file']}:{step['line']}" if "file" in step else str(step["line"] or "")
