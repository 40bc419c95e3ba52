"""Runs other people's code on real runtimes, with no files, network, processes or environment."""

import json
import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import batched
from pathlib import Path
from typing import NamedTuple

from tickwise._native import Goal, Job, Limits, Observation, Oracle, OracleError, Schedule
from tickwise.errors import TickwiseError
from tickwise.source import Source
from tickwise.teaching.records import Record
from tickwise.teaching.staging import PROBE, Stage, lacks

_TIMEOUT_SECONDS, _BATCHED_TIMEOUT_MS = 10, 1000
_MEMORY_BYTES, _BATCHED_OUTPUT_BYTES, _BATCH = 1 << 30, 1 << 16, 200
_BATCH_RUNNER = Path(__file__).with_name("batch.cjs")
_PAGE_GUARD = Path(__file__).with_name("page_guard.js")
# Time zones and locales. What a claim is accused of must be the same in all.
PLACES = (("UTC", "en_US"), ("Pacific/Kiritimati", "de_DE"), ("Pacific/Pago_Pago", "ar_EG"))
# What these give is the same on every machine.
_PURE_MODULES = {"assert", "buffer", "crypto", "events", "path", "punycode", "querystring"}
_PURE_MODULES |= {"stream", "string_decoder", "timers", "url", "util", "zlib", "async_hooks"}
_IMPORT = re.compile(r"""\b(?:require\(|import\(?|from)\s*['"](?:node:)?([^'"/]*)""")
_MACHINE = re.compile(
    r"\b(?:FinalizationRegistry|fetch|WebSocket|EventSource|navigator|\w+Storage(?<!LocalStorage)|__dirname|__filename"
    r"|process\.(?!nextTick|on\b|stdout\.write)\w+|import\.meta)\b"
)
_NEEDS_A_PROCESS = re.compile(
    r"\b(?:Promise|async|await|import|export|fromAsync|waitAsync|WebAssembly|queueMicrotask|require|module|exports)\b"
)


class PendingError(Exception):
    """Runs are made many at a time. Ask again after `run_waiting`."""


def why_not_observable(stage: Stage) -> str:
    text = "\n".join([*stage.borrowed.values(), stage.code.bare])
    for name in stage.missing_names():
        return f"a fragment: `{name}` is not defined"
    for name in [*sorted({*_IMPORT.findall(text)} - _PURE_MODULES), *_MACHINE.findall(text)]:
        return f"what `{name}` gives depends on the machine"
    return "it never ends" if "setInterval" in text and "clearInterval" not in text else ""


class _Request(NamedTuple):
    """A run on Node."""

    text: str
    suffix: str  # empty for one that can share a process with others
    place: int
    is_ideal: bool  # on the ideal schedule, which takes no time; or else on the real clock


class Observer:
    """Gives a record, or why there is no runtime to make one. It starts nothing until asked."""

    def __init__(self, node: str, *, trusts: bool) -> None:
        self.name = self._node = node  # the runtime that ran last, with its version
        self._trusts = trusts
        self._oracle = cache(self._open)
        self._broken: dict[str, str] = {}  # why a browser does not start
        self._waiting: dict[_Request, None] = {}
        self._seen: dict[_Request, Record | str] = {}

    def on_node(
        self,
        stage: Stage,
        is_module: bool,
        place: int = 0,
        *,
        is_ideal: bool = False,
        is_global: bool = False,
    ) -> Record | str:
        """With `is_global`, code that needs only the language is run as a page's script is."""
        oracle, source = self._oracle(self._node, place), stage.bundle()
        if isinstance(oracle, str):
            return oracle
        self.name = oracle.info.name
        request = _Request(source.text, _suffix(source, is_module), place, is_ideal)
        needs_host = any(lacks("es", name) and not lacks("node", name) for name in stage.globals)
        if request.suffix == "cjs" and not (needs_host or _NEEDS_A_PROCESS.search(stage.probed)):
            text = stage.probed if is_global else f"(function () {{ {stage.probed} }}).call({{}});"
            text = f"{stage.strictness}try {{ {text} }} catch (e) {{ $tickwise.uncaught(e); }}"
            request = _Request(text, "", place, False)
        if request not in self._seen:
            self._waiting[request] = None
            raise PendingError
        return self._seen[request]

    def steered(self, stage: Stage, is_module: bool, schedule: Schedule) -> Record | str:
        oracle, source = self._oracle(self._node, 0), stage.bundle()
        if isinstance(oracle, str):
            return oracle
        self.name = oracle.info.name
        return _run_files(oracle, [(source.text, _suffix(source, is_module), schedule)])[0]

    def in_browser(self, browser: str, stage: Stage, is_module: bool) -> Record | str:
        oracle, source = self._oracle(browser, 0), stage.bundle()
        if isinstance(oracle := self._broken.get(browser, oracle), str):
            return oracle
        if source.typescript:
            return "a browser cannot run TypeScript"
        self.name, is_hidden = oracle.info.name, stage.host == "browser-hidden"
        job = Job(source.text, _goal(is_module), None, in_hidden_tab=is_hidden)
        try:
            [seen] = oracle.run_fresh([job])
        except OracleError as error:  # a browser starts with its first job
            return self._broken.setdefault(browser, str(error))
        if "tickwise: denied" in seen.standard_error:
            return "the code asked for something that the page is denied"
        return _record(seen)

    def run_waiting(self) -> None:
        for place in range(len(PLACES)):
            own = [request for request in self._waiting if request.place == place]
            if not own or isinstance(oracle := self._oracle(self._node, place), str):
                continue
            alone = [request for request in own if request.suffix]
            jobs = [(r.text, r.suffix, Schedule() if r.is_ideal else None) for r in alone]
            self._seen |= zip(alone, _run_files(oracle, jobs), strict=True)
            for batch in batched((each for each in own if not each.suffix), _BATCH):
                self._seen |= zip(
                    batch, _run_together(oracle, [r.text for r in batch]), strict=True
                )
        self._waiting.clear()

    def forget(self) -> None:
        self._seen.clear()

    def _open(self, runtime: str, place: int) -> Oracle | str:
        from tickwise.runtimes import open_runtime

        zone, locale = PLACES[place]
        limits = Limits()
        limits.output_bytes = _BATCH * _BATCHED_OUTPUT_BYTES
        try:
            return open_runtime(
                runtime,
                preload=None if runtime == self._node or self._trusts else _PAGE_GUARD,
                timeout_seconds=_TIMEOUT_SECONDS,
                limits=limits,
                environment={"TZ": zone, "LC_ALL": f"{locale}.UTF-8"},
                confined=not self._trusts,
                memory_limit=_MEMORY_BYTES,
            )
        except (TickwiseError, OracleError) as error:
            return str(error)


def _run_files(
    oracle: Oracle, programs: list[tuple[str, str, Schedule | None]]
) -> list[Record | str]:
    """Each has its text, the suffix that tells Node how to load it, and its schedule."""
    with tempfile.TemporaryDirectory() as folder:
        jobs = []
        for number, (text, suffix, schedule) in enumerate(programs):
            file = Path(folder, f"snippet{number}.{suffix}")  # the oracle unpacks a bundle anew
            file.write_bytes(text.encode())
            jobs.append(Job(text, _goal(suffix.startswith("m")), schedule, str(file)))
        return [*map(_record, oracle.run_fresh(jobs))]


def _run_together(oracle: Oracle, programs: list[str]) -> Iterator[Record]:
    while programs:
        values = json.dumps([PROBE, programs, _BATCHED_TIMEOUT_MS, _BATCHED_OUTPUT_BYTES])
        text = f"const [probe, programs, timeout, mostBytes] = {values};\n"
        job = Job(text + _BATCH_RUNNER.read_text("utf-8"), Goal.COMMONJS, None)
        # The one after the last answer has ended the process.
        answers = [*oracle.run_fresh([job])[0].output.lines, "null"][: len(programs)]
        for answer in answers:
            output = None
            with suppress(ValueError):
                output = json.loads(answer)
            yield Record(output) if isinstance(output, str) else Record("", ending="limit")
        programs = programs[len(answers) :]


def _suffix(source: Source, is_module: bool) -> str:
    return ("m" if is_module else "c") + ("ts" if source.typescript else "js")


def _goal(is_module: bool) -> Goal:
    return Goal.MODULE if is_module else Goal.COMMONJS


def _record(seen: Observation) -> Record | str:
    if seen.ending == "cannot-force":
        return seen.reason
    return Record(seen.output.text, ending="finished" if seen.ending == "exited" else "limit")
