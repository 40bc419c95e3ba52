"""Puts into words why the model has no finished run."""

import re

from tickwise._native import Position, Problem

# Each field of Limits, and what it counts.
LIMITS = {
    "source_bytes": "bytes of source",
    "nesting": "levels of nesting in the source",
    "steps": "calls, loop iterations and jobs in one run",
    "heap_bytes": "bytes of heap",
    "output_bytes": "bytes of output",
    "paths": "partial runs in one search",
    "clock_reads": "clock reads, such as waiting timers', that a search relates at one time",
}


def limit_flag(field: str) -> str:
    return "--max-" + field.replace("_", "-")


def place(file: str, position: Position) -> str:
    return f"{position.file or file}:{position.line}:{position.column}" if position.line else file


def with_limit_flag(message: str) -> str:
    """Adds the flag that raises the limit which the message names, if it names one."""
    field = re.search(rf"\b({'|'.join(LIMITS)})\b", message)
    return f"{message}; raise it with {limit_flag(field[0])}" if field else message


def explain(problem: Problem) -> str:
    advice = f"; raise it with {limit_flag(problem.limit)}" if problem.limit else ""
    return problem.message + advice


def describe(file: str, problem: Problem) -> str:
    return (
        f"{place(file, problem.position)}: {problem.status.replace('-', ' ')}: {explain(problem)}"
    )
