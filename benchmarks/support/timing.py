"""The one way to time. Prefer CPU time, which a busy machine changes little."""

import resource
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Cost:
    wall_seconds: float = 0
    cpu_seconds: float = 0


@contextmanager
def timed() -> Iterator[Cost]:
    """Filled in as the block ends. The processes that end inside it count too."""
    cost, wall, cpu = Cost(), time.perf_counter(), _cpu_seconds()
    yield cost
    cost.wall_seconds, cost.cpu_seconds = time.perf_counter() - wall, _cpu_seconds() - cpu


def cost_of(command: Sequence[str | Path]) -> Cost:
    """Whatever it prints, and however it exits."""
    with timed() as cost:
        subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return cost


def _cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime
