"""Repeats the model's run on real Node before an author is accused, in a sandbox."""

import tempfile
from functools import cached_property
from pathlib import Path

from tickwise import parts
from tickwise._native import Goal, Job, Limits, Observation, Oracle, OracleError, open_oracle
from tickwise.errors import TickwiseError
from tickwise.teaching.outputs import Behaviour, Transcript
from tickwise.teaching.verdicts import Finding
from tickwise.teaching.words import Words, without_numbers, words

SANDBOXED_HOSTS = ("node", "node-esm")
TIMEOUT_SECONDS = 10
MEMORY_BYTES = 1 << 30
_FIRST_NODE_TO_DENY_NETWORK = 25
_GUARD = Path(__file__).with_name("guard.cjs")
_DENIED = "tickwise: denied"  # as in the guard


class Sandbox:
    """Starts no runtime until there is something to confirm."""

    def __init__(self, runtime: str) -> None:
        self._runtime = runtime

    @cached_property
    def _oracle(self) -> Oracle | str:
        """Or why there is none."""
        from tickwise.runtimes import locate

        def opened(preload: str, arguments: list[str]) -> Oracle:
            return open_oracle(
                locate(self._runtime),
                preload,
                TIMEOUT_SECONDS * 1000,
                Limits().output_bytes,
                str(parts.SUPPORT_DIRECTORY),
                arguments,
                clears_environment=True,
                memory_limit=MEMORY_BYTES,
                fresh=True,
            )

        try:
            info = opened("", []).info
            if info.kind != "node" or int(info.version.split(".")[0]) < _FIRST_NODE_TO_DENY_NETWORK:
                return f"{info.name} cannot deny files and the network, so the code was not run"
            return opened(str(_GUARD), ["--permission", f"--allow-fs-read={_GUARD}"])
        except (TickwiseError, OracleError) as error:
            return str(error)

    def run(self, job: Job) -> Observation | str:
        """Or why the run confirms nothing."""
        if isinstance(self._oracle, str):
            return self._oracle
        [seen] = self._oracle.run_fresh([job])
        if _DENIED in seen.standard_error or "ERR_ACCESS_DENIED" in seen.standard_error:
            return "the code asked for something that the sandbox denies"
        return seen if seen.ending == "exited" else f"the real run gave no result: {seen.reason}"

    def confirm(self, finding: Finding, behaviour: Behaviour, transcript: Transcript) -> None:
        """Withdraws the accusation if the runtime prints something else than the model."""
        if behaviour.host not in SANDBOXED_HOSTS or transcript.order is None:
            finding.confirmation = (
                f"there is no sandbox for {behaviour.host}, so the code was not run"
            )
            return
        source, goal = behaviour.source, Goal.MODULE if behaviour.is_module else Goal.COMMONJS
        with tempfile.TemporaryDirectory() as folder:
            suffix = ("m" if behaviour.is_module else "c") + ("ts" if source.typescript else "js")
            file = Path(folder, f"snippet.{suffix}")
            file.write_bytes(source.text.encode())
            seen = self.run(Job(source.text, goal, transcript.order.schedule, str(file)))
        if isinstance(seen, str) or isinstance(self._oracle, str):
            finding.confirmation = str(seen)
            return
        run, name = transcript.run, self._oracle.info.name
        outputs = [
            _comparable(each.lines, bool(run.variable_lines)) for each in (run.output, seen.output)
        ]
        finding.confirmed = (
            outputs[0] == outputs[1] and run.output.exit_code == seen.output.exit_code
        )
        finding.confirmation = name
        if not finding.confirmed:
            finding.verdict, finding.fails, finding.correction = "unchecked", False, None
            finding.reason = (
                f"{name} does not print what the model does, so the model cannot judge it"
            )
            finding.output = seen.output.lines


def _comparable(lines: list[str], varies: bool) -> list[Words]:
    """Without stack traces, which the model does not print."""
    phrases = filter(None, map(words, lines))
    return [without_numbers(phrase) if varies else phrase for phrase in phrases]
