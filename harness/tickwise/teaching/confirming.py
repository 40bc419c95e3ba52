"""Repeats the model's run on a real runtime before an author is accused."""

import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tickwise import _native, api, browsers
from tickwise._native import Goal, Job, Limits, Observation, Output
from tickwise.teaching.outputs import Behaviour, Transcript
from tickwise.teaching.sandboxes import Sandbox
from tickwise.teaching.verdicts import Finding
from tickwise.teaching.words import Words, without_numbers, words

# Older Nodes cannot deny the network.
SANDBOXED_NODES = ("node", "node-esm")
_RUNS_IN_A_BROWSER = 3  # it cannot be steered to an order


class Evidence(NamedTuple):
    """A real run that prints one of these bears an accusation out."""

    behaviour: Behaviour
    transcripts: list[Transcript]

    @property
    def goal(self) -> Goal:
        return Goal.MODULE if self.behaviour.is_module else Goal.COMMONJS

    def has(self, seen: Output) -> bool:
        return any(_is_same(transcript, seen) for transcript in self.transcripts)


class _Witnessed(NamedTuple):
    runtime: str
    output: Output
    agrees: bool


class Confirmer:
    def __init__(self, node: str) -> None:
        self._node = Sandbox(node)
        self._browsers = [Sandbox(name) for name in browsers.EXECUTABLES]

    def confirm(self, finding: Finding, evidence: Iterable[Evidence]) -> None:
        """Tries each in turn. Withdraws the accusation if a runtime contradicts the model."""
        for each in evidence:
            is_browser = api.find_profile(each.behaviour.host).is_browser
            result = self._in_browser(each) if is_browser else self._on_node(each)
            if isinstance(result, str):
                finding.confirmation = finding.confirmation or result
                continue
            finding.confirmed, finding.confirmation = result.agrees, result.runtime
            if not result.agrees:
                finding.verdict, finding.fails, finding.correction = "unchecked", False, None
                finding.output = result.output.lines
                finding.reason = (
                    f"{result.runtime} does not print what the model does, "
                    "so the model cannot judge it"
                )
            return

    def _on_node(self, evidence: Evidence) -> _Witnessed | str:
        behaviour, order = evidence.behaviour, evidence.transcripts[0].order
        if behaviour.host not in SANDBOXED_NODES or order is None:
            return f"there is no sandbox for {behaviour.host}, so the code was not run"
        source = behaviour.source
        with tempfile.TemporaryDirectory() as folder:
            suffix = ("m" if behaviour.is_module else "c") + ("ts" if source.typescript else "js")
            file = Path(folder, f"snippet.{suffix}")
            file.write_bytes(source.text.encode())
            seen = self._node.run(Job(source.text, evidence.goal, order.schedule, str(file)))
        if isinstance(seen, str):
            return seen
        return _Witnessed(self._node.name, seen.output, evidence.has(seen.output))

    def _in_browser(self, evidence: Evidence) -> _Witnessed | str:
        behaviour, excuses = evidence.behaviour, list[str]()
        if behaviour.source.typescript:
            return "a browser cannot run TypeScript"
        is_hidden = behaviour.host == "browser-hidden"
        job = Job(behaviour.source.text, evidence.goal, None, in_hidden_tab=is_hidden)
        for browser in self._browsers:
            for _ in range(_RUNS_IN_A_BROWSER):
                seen = browser.run(job)
                if isinstance(seen, str):
                    excuses.append(seen)
                    break
                agrees = evidence.has(seen.output)
                if agrees or _is_forbidden(behaviour, seen):
                    return _Witnessed(browser.name, seen.output, agrees)
            else:
                excuses.insert(0, "a browser cannot be steered, and gave other permitted orders")
        return excuses[0]


def _is_forbidden(behaviour: Behaviour, seen: Observation) -> bool:
    profile = api.find_profile(behaviour.host)
    program = behaviour.source.compile(profile, Limits())
    return _native.judge(program, profile, seen.output).verdict == "forbidden"


def _is_same(transcript: Transcript, seen: Output) -> bool:
    modelled, varies = transcript.run.output, bool(transcript.run.variable_lines)
    is_alike = _comparable(modelled, varies) == _comparable(seen, varies)
    return is_alike and modelled.exit_code == seen.exit_code


def _comparable(output: Output, varies: bool) -> list[Words]:
    """Without stack traces, which the model does not print."""
    phrases = filter(None, map(words, output.lines))
    return [without_numbers(phrase) if varies else phrase for phrase in phrases]
