"""Puts into words why the model has no finished run."""

import os
import re

from tickwise import _native
from tickwise._native import Problem, limit_flag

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


def with_limit_flag(message: str) -> str:
    """Adds the flag that raises the limit which the message names, if it names one."""
    field = re.search(rf"\b({'|'.join(LIMITS)})\b", message)
    return f"{message}; raise it with {limit_flag(field[0])}" if field else message


def describe(file: str, problem: Problem) -> str:
    return _native.describe(os.fsencode(file), problem)
