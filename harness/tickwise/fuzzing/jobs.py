"""Several jobs, here or on a cluster, and their records as one stream."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from typing import Protocol

from tickwise.errors import TickwiseError
from tickwise.fuzzing.records import Record

_MOST_RESTARTS = 5
# A job may have died of a program, so the next one starts far past it.
_PROGRAMS_SKIPPED = 2**32


class Job(Protocol):
    def records(self) -> Iterator[Record]:
        """The last is a summary, an error or a death."""

    def stop(self) -> None:
        """It finishes its batch and reports."""

    def kill(self) -> None: ...


type Launch = Callable[[Sequence[str]], Job]


@dataclass
class _Share:
    """One job's part of the work."""

    first: int
    programs: int | None
    restarts: int = 0
    started: bool = False
    taken: int = 0
    is_replaced: bool = False


class Jobs(ExitStack):
    """No job outlives the `with` block. One that dies is replaced, for the rest of its share."""

    def __init__(self, launch: Launch, command: Sequence[str], count: int) -> None:
        super().__init__()
        self._launch = launch
        self._command = command
        self._count = count
        self._deadline: float | None = None
        self._shares: list[_Share] = []  # by job number
        self._running: dict[int, Job] = {}
        # A job's number with a record, or with None after its last. None alone asks for a stop.
        self._inbox: SimpleQueue[tuple[int, Record | None] | None] = SimpleQueue()
        self._stopping = False
        self._first = 0
        self._may_skip = True

    def go_in_order_from(self, first: int) -> None:
        """No program from there on may be left out."""
        self._first, self._may_skip = first, False

    @property
    def frontier(self) -> int:
        """The first program that no job has reported on."""
        shares = (share for share in self._shares if not share.is_replaced)
        return min(share.first + share.taken * self._count for share in shares)

    @property
    def is_idle(self) -> bool:
        return self._inbox.empty()

    def stop(self) -> None:
        """Safe in a signal handler."""
        if not self._stopping:
            self._stopping = True
            self._inbox.put(None)

    def run(self, seconds: float | None, programs: int | None) -> Iterator[tuple[int, Record]]:
        """Gives each record with its job's number."""
        self._count = min(self._count, programs or self._count)
        self._deadline = seconds and time.monotonic() + seconds
        for first in range(self._count):
            self._start(
                _Share(self._first + first, programs and len(range(first, programs, self._count))),
                seconds,
            )
        while self._running:
            match self._inbox.get():
                case None:
                    for job in self._running.values():
                        job.stop()
                case (number, None):
                    del self._running[number]
                case (number, record) if record and (passed := self._follow(number, record)):
                    yield number, passed

    def _follow(self, number: int, record: Record) -> Record | None:
        share = self._shares[number]
        if record["type"] == "start":
            share.started = True
        elif record["type"] == "progress" or record["type"] == "summary":
            share.taken = record["programs"] + record["inconclusive"] + record["untransformed"]
        elif record["type"] == "death":
            if self._stopping:
                return None
            if share.restarts == _MOST_RESTARTS or not (share.started or record["killed"]):
                return {"type": "error", "message": record["message"]}
            try:
                self._replace(share)
            except TickwiseError as error:
                return {"type": "error", "message": f"{record['message']}, and {error}"}
        return record

    def _replace(self, dead: _Share) -> None:
        seconds = self._deadline and self._deadline - time.monotonic()
        programs = dead.programs and dead.programs - dead.taken
        if all(left is None or left > 0 for left in (seconds, programs)):
            first = dead.first + self._count * (_PROGRAMS_SKIPPED if self._may_skip else dead.taken)
            self._start(_Share(first, programs, dead.restarts + 1), seconds)
            dead.is_replaced = True

    def _start(self, share: _Share, seconds: float | None) -> None:
        limits = {"time": seconds, "programs": share.programs}
        flags = [f"--{name}={limit}" for name, limit in limits.items() if limit]
        job = self._launch(
            [*self._command, f"--first={share.first}", f"--stride={self._count}", *flags]
        )
        number = len(self._shares)
        self._shares.append(share)
        self._running[number] = job
        reader = Thread(target=self._read, args=(number, job))
        reader.start()
        self.callback(reader.join)
        self.callback(job.kill)

    def _read(self, number: int, job: Job) -> None:
        try:
            for record in job.records():
                self._inbox.put((number, record))
        except Exception as error:  # or the run would pass with a job missing
            message = f"a fuzzing job was lost: {error}"
            self._inbox.put((number, {"type": "error", "message": message}))
        finally:
            self._inbox.put((number, None))
