"""Jobs on the workers of a Dask cluster. Importing this module takes most of a second."""

import json
import uuid
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from threading import Event

import cloudpickle
import distributed

from tickwise.clusters import threads_by_worker
from tickwise.fuzzing import process
from tickwise.fuzzing.records import Record

_SECONDS_BETWEEN_CHECKS = 0.25

# So the workers need the executables, but not this package.
cloudpickle.register_pickle_by_value(process)


class Cluster:
    def __init__(self, client: distributed.Client) -> None:
        self._client = client
        self._load: Counter[str] = Counter()

    def launch(self, command: Sequence[str]) -> "RemoteJob":
        threads = threads_by_worker(self._client)
        worker = min(threads, key=lambda address: self._load[address] / threads[address])
        self._load[worker] += 1
        return RemoteJob(self._client, worker, command)


class RemoteJob:
    """Tied to its worker, or after the worker's death Dask would do the whole share again."""

    def __init__(self, client: distributed.Client, worker: str, command: Sequence[str]) -> None:
        self._client = client
        self._worker = worker
        self._killed = Event()
        name = f"tickwise-{uuid.uuid4().hex}"
        self._queue = distributed.Queue(name, client)
        self._wanted = distributed.Event(name, client)
        self._wanted.set()
        task = _task(list(command), name)
        self._future = client.submit(task, key=name, workers=[worker])

    def records(self) -> Iterator[Record]:
        # A `get` that waits would log a traceback on the scheduler for each timeout.
        while not self._killed.wait(_SECONDS_BETWEEN_CHECKS):
            # Asked first, so that the last records of a lost worker are still taken.
            is_lost = self._worker not in self._client.nthreads()
            for record in map(json.loads, self._queue.get(batch=True)):
                yield record
                if record["type"] in {"summary", "error", "death"}:
                    return
            if is_lost:
                message = f"the worker {self._worker} was lost"
                yield {"type": "death", "message": message, "killed": True}
                return
            if self._future.done():
                self._future.result()  # raises what the task did

    def stop(self) -> None:
        with suppress(OSError):  # the scheduler is gone, and its workers follow it
            self._wanted.clear()

    def kill(self) -> None:
        self._killed.set()
        self.stop()


def _task(command: list[str], name: str) -> Callable[[], None]:
    local_job = process.LocalJob

    def relay() -> None:  # Nested, so that Dask sends its code and not its name.
        distributed.secede()  # A replacement must not wait for a free thread.
        queue, wanted = distributed.Queue(name), distributed.Event(name)
        # Dask cancels the task when its client is gone, but cannot end a thread.
        task = distributed.get_worker().state.tasks[name]
        job = local_job(command)
        try:
            for record in job.records():
                queue.put(json.dumps(record))  # as it is, its lists would arrive as tuples
                if not wanted.is_set() or task.state == "cancelled":
                    job.stop()
        finally:
            job.kill()

    return relay
