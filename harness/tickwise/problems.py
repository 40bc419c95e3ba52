"""Puts into words why the model has no finished run."""

import os

from tickwise import _native
from tickwise._native import Problem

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


def describe(file: str, problem: Problem) -> str:
    return _native.describe(os.fsencode(file), problem)
