"""One process of the fuzzing executable for each job, and their records as one stream."""

import json
import signal
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryFile
from threading import Thread
from typing import IO

from tickwise import parts
from tickwise.fuzzing.records import Error, Record


class Jobs:
    def __init__(self) -> None:
        self._processes: list[Popen[bytes]] = []
        # A job's number with a record, or with None after its last.
        self._inbox: SimpleQueue[tuple[int, Record | None]] = SimpleQueue()
        self._stopping = False

    @contextmanager
    def running(
        self, flags: Sequence[str], count: int, programs: int | None
    ) -> Iterator[Iterator[tuple[int, Record]]]:
        """Gives each record with its job's number. No process outlives the block."""
        count = min(count, programs or count)
        with ExitStack() as stack:
            for job in range(count):
                command = [str(parts.FUZZER), "run", *flags, f"--first={job}", f"--stride={count}"]
                if programs:
                    command.append(f"--programs={len(range(job, programs, count))}")
                log = stack.enter_context(TemporaryFile())
                # Out of the terminal's group, or Ctrl-C would look like a crash of the runtime.
                process = Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=log, process_group=0)
                self._processes.append(process)
                reader = Thread(target=self._read, args=(job, process, log))
                reader.start()
                stack.callback(reader.join)
                stack.callback(process.kill)
            yield self._records()

    def stop(self) -> None:
        """Each job finishes its batch and reports."""
        self._stopping = True
        for process in self._processes:
            process.terminate()

    def _records(self) -> Iterator[tuple[int, Record]]:
        running = len(self._processes)
        while running:
            job, record = self._inbox.get()
            if record is None:
                running -= 1
            else:
                yield job, record

    def _read(self, job: int, process: Popen[bytes], log: IO[bytes]) -> None:
        reported = False
        try:
            with process:
                for line in process.stdout or ():
                    if line.endswith(b"\n"):  # else the process died as it wrote
                        record = json.loads(line)
                        reported = record["type"] in {"summary", "error"}
                        self._inbox.put((job, record))
            if not reported and not self._stopping:
                self._inbox.put((job, _death(process.returncode, log)))
        finally:
            self._inbox.put((job, None))


def _death(status: int, log: IO[bytes]) -> Error:
    log.seek(0)
    said = log.read().decode(errors="replace").strip().partition("\n")[0]
    how = signal.strsignal(-status) if status < 0 else f"exit code {status}"
    return {
        "type": "error",
        "message": f"a fuzzing job died ({how})" + (f": {said}" if said else ""),
    }
