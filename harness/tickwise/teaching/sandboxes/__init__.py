"""Real runtimes in which other people's code gets no files, network, processes or environment."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from tickwise import parts
from tickwise._native import Job, Limits, Observation, Oracle, OracleError, open_oracle
from tickwise.errors import TickwiseError

TIMEOUT_SECONDS = 10
MEMORY_BYTES = 1 << 30
_FIRST_NODE_TO_DENY_NETWORK = 25
_NODE_GUARD = Path(__file__).with_name("node_guard.cjs")
_PAGE_GUARD = Path(__file__).with_name("page_guard.js")
_DENIALS = ("tickwise: denied", "ERR_ACCESS_DENIED")  # from the guards, and from Node


class Sandbox:
    """Starts no runtime until there is something to run."""

    def __init__(self, runtime: str) -> None:
        self.name = runtime  # with its version, once it has started

    def run(self, job: Job) -> Observation | str:
        """Or why the run confirms nothing."""
        if isinstance(self._oracle, str):
            return self._oracle
        try:
            [seen] = self._oracle.run_fresh([job])
        except OracleError as error:  # a browser starts with its first job
            self._oracle = str(error)
            return self._oracle
        if any(denial in seen.standard_error for denial in _DENIALS):
            return "the code asked for something that the sandbox denies"
        return seen if seen.ending == "exited" else f"the real run gave no result: {seen.reason}"

    @cached_property
    def _oracle(self) -> Oracle | str:
        """Or why there is none."""
        from tickwise.runtimes import locate

        try:
            oracle = _confine(locate(self.name))
        except (TickwiseError, OracleError) as error:
            return str(error)
        self.name = oracle.info.name
        return oracle


def _confine(executable: str) -> Oracle:
    info = _open(executable).info
    if info.is_browser:
        return _open(executable, _PAGE_GUARD)
    if info.kind != "node" or int(info.version.split(".")[0]) < _FIRST_NODE_TO_DENY_NETWORK:
        raise TickwiseError(
            f"{info.name} cannot deny files and the network, so the code was not run"
        )
    return _open(executable, _NODE_GUARD, ["--permission", f"--allow-fs-read={_NODE_GUARD}"])


def _open(executable: str, guard: Path | None = None, arguments: Sequence[str] = ()) -> Oracle:
    return open_oracle(
        executable,
        str(guard or ""),
        TIMEOUT_SECONDS * 1000,
        Limits().output_bytes,
        str(parts.SUPPORT_DIRECTORY),
        arguments,
        clears_environment=True,
        memory_limit=MEMORY_BYTES,
        fresh=True,
    )
