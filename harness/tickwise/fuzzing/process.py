"""One process of the fuzzing executable.

This module is sent to the workers of a cluster, so it imports nothing else of the package.
"""

import json
import signal
from collections.abc import Iterator, Sequence
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickwise.fuzzing.records import Record

_BAD_USAGE = 2


class LocalJob:
    """The process dies with the thread that started it."""

    def __init__(self, command: Sequence[str]) -> None:
        self._log = TemporaryFile()  # noqa: SIM115 (`records` closes it)
        # Out of the terminal's group, or Ctrl-C would look like a crash of the runtime.
        self._process = Popen(
            command, stdin=DEVNULL, stdout=PIPE, stderr=self._log, process_group=0
        )

    def records(self) -> Iterator["Record"]:
        reported = False
        with self._log, self._process as process:
            for line in process.stdout or ():
                if line.endswith(b"\n"):  # else the process died as it wrote
                    record = json.loads(line)
                    reported = record["type"] in {"summary", "minimised", "error"}
                    yield record
            if not reported:
                yield self._death(process.wait())

    def stop(self) -> None:
        self._process.terminate()

    def kill(self) -> None:
        self._process.kill()

    def _death(self, status: int) -> "Record":
        self._log.seek(0)
        said = self._log.readline().decode(errors="replace").strip()
        if status == _BAD_USAGE and said:
            return {"type": "error", "message": said}
        how = signal.strsignal(-status) if status < 0 else f"exit code {status}"
        message = f"a fuzzing job died ({how})" + (f": {said}" if said else "")
        return {"type": "death", "message": message, "killed": status == -signal.SIGKILL}
