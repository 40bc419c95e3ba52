"""Asks the model what a snippet prints on each host."""

import re
from functools import cache, cached_property
from typing import NamedTuple

from tickwise import _native, api
from tickwise._native import Goal, Limits, Order, Problem, Program, Run
from tickwise.source import Source
from tickwise.teaching import code, loops
from tickwise.teaching.blocks import Line
from tickwise.teaching.documents import Document, Snippet
from tickwise.teaching.staging import ERROR_STREAM, Stage
from tickwise.teaching.words import Words, join_values, words

_NOT_DEFINED = re.compile(r"(?<![\w$])([\w$]+) is not defined")
_BANNER = re.compile(r"\s*[-=*#─]{3}")
# When these come is up to the display or the network, and not to a browser's habits.
_UNTIMED = re.compile(
    r"\b(?:request(?:AnimationFrame|IdleCallback)|fetch|(?:Resize|Intersection)Observer)\b"
)
# Far more than an example needs, and quick to reach for one that never ends.
_STEPS, _PATHS, _HEAP_BYTES = 5_000_000, 5_000, 64 << 20
_MOST_BORROWED = 12
MOST_LINES = 500


class Printed(NamedTuple):
    text: str
    words: Words
    site: int  # the line of the snippet that printed it; 0 for any other code
    varies: bool = False  # its numbers come from a clock or from chance
    is_uncaught: bool = False
    is_optional: bool = False  # a claim may leave out a banner, and what is not on standard output


class Transcript:
    """All that one run shows in a console."""

    def __init__(self, run: Run, lines: list[Printed], order: Order | None = None) -> None:
        self.run, self.order = run, order
        self.shown = [line.text for line in lines]
        self.lines = [line for line in lines if line.words]
        self.is_cut = run.status == "limit" or len(lines) >= MOST_LINES
        self.is_open = self.is_cut or run.status == "endless"  # more may follow


class Behaviour(NamedTuple):
    """A snippet on one host."""

    host: str
    source: Source
    transcripts: list[Transcript]  # the ideal one first
    problem: Problem | None  # why there may be others
    is_module: bool
    paper_orders: list[Transcript]  # those that HTML permits and neither browser gives

    def missing_name(self) -> str | None:
        found = (_NOT_DEFINED.search(line.text) for line in self.transcripts[0].lines)
        return next((match[1] for match in found if match), None)


class Experiment:
    """Each host is tried at most once, and only when a verdict needs it."""

    def __init__(self, document: Document, snippet: Snippet, jitter_ms: int | None) -> None:
        self.snippet, self.jitter_ms = snippet, jitter_ms
        self._stage = Stage(document, snippet)
        self.borrowed = self._stage.borrowed
        self._behaviours: dict[str, Behaviour] = {}
        self._limits = Limits()
        self._limits.steps, self._limits.paths = _STEPS, _PATHS
        self._limits.heap_bytes = _HEAP_BYTES

    @cached_property
    def home(self) -> Behaviour:
        """On the host that is set; or else on Node, unless only a browser has what it uses."""
        host = self.snippet.host or ("browser" if self._stage.needs_browser else "node")
        if loops.counts_far(self.snippet.text):
            self._shorten_loops(host)
        for _ in range(_MOST_BORROWED):
            name = self.on(host).missing_name()
            if name is None or name in self.borrowed or f"{name} is not def" in self.snippet.text:
                break
            if self._stage.borrow(name):
                self._behaviours.clear()
            elif host == "node" and not self.snippet.host and not _lacks("browser", name):
                host = "browser"
            else:
                break
        if self.snippet.has_one_button and not self.on(host).transcripts[0].lines:
            self._stage.clicks = True
            self._behaviours.clear()
        return self.on(host)

    def on(self, host: str) -> Behaviour:
        if host not in self._behaviours:
            self._behaviours[host] = self.explore(host, self.jitter_ms)
        return self._behaviours[host]

    def undefined_names(self) -> list[str]:
        """Also those whose ReferenceError the snippet catches, or never comes to."""
        names = code.undeclared_names(self.home.source.text)
        names -= {self._stage.button}
        lacking = {name for name in names if _lacks(self.home.host, name)}
        return sorted(lacking | {self.home.missing_name() or ""} - {""})

    def explore(self, host: str, jitter_ms: int | None) -> Behaviour:
        profile = api.find_profile(host)
        source, lines_before = self._stage.source(profile.is_browser)
        program = source.compile(profile, self._limits)
        listing = _native.list_orders(program, profile, jitter_ms, self._limits, True)

        def transcript(run: Run, order: Order | None = None) -> Transcript:
            return Transcript(run, self._lines(program, run, lines_before), order)

        found = [transcript(order.run, order) for order in listing.orders]
        found = found or [transcript(_native.run(program, profile, self._limits, True))]
        on_paper: list[Transcript] = []
        if profile.is_browser and len(found) > 1 and not _UNTIMED.search(source.text):
            firefox = _native.run(program, profile.with_firefox_habits(), self._limits)
            given = {found[0].run.output.text, firefox.output.text}
            on_paper = [each for each in found if each.run.output.text not in given]
            found = [each for each in found if each.run.output.text in given]
        problem = program.problem or listing.incomplete or found[0].run.problem
        if problem and problem.position.line > lines_before:
            line = self.snippet.file_line(problem.position.line - lines_before)
            source = source._replace(name=f"line {line}")
        return Behaviour(host, source, found, problem, program.goal == Goal.MODULE, on_paper)

    def _shorten_loops(self, host: str) -> None:
        """Unless what the snippet prints depends on them."""
        text, profile = self._stage.text, api.find_profile(host)
        shown = []
        for is_slow in (True, False):
            self._stage.text = loops.shorten(text, is_slow=is_slow)
            source, _ = self._stage.source(profile.is_browser)
            run = api.run(source, host=profile, limits=self._limits)
            varying = set(run.variable_lines)
            shown.append([line for at, line in enumerate(run.output.lines) if at not in varying])
        if shown[0] != shown[1]:
            self._stage.text = text
            if loops.is_within_reach(text):
                self._limits.steps, self._limits.paths = Limits().steps, Limits().paths
        self._behaviours.clear()

    def _lines(self, program: Program, run: Run, lines_before: int) -> list[Printed]:
        if run.status == "syntax-error":
            return [Printed("SyntaxError", ("syntaxerror",), 0, is_uncaught=True)]
        data, own = run.output.text.encode(), self.snippet.text.split("\n")
        varying, errors = set(run.variable_lines), run.errors[:MOST_LINES]
        found: list[Printed] = []

        def add_errors(until: int) -> None:
            while errors and errors[0].after <= until:
                text = errors.pop(0).text.strip()
                is_uncaught = text.startswith("Uncaught")
                found.append(Printed(text, words(text), 0, False, is_uncaught, is_optional=True))

        start = count = 0
        for offset, end in run.writes()[:MOST_LINES]:
            if data[end - 1 : end] != b"\n" and end < len(data):
                continue  # part of a line
            add_errors(start)
            site = program.position_of(offset).line - lines_before
            site = site if 0 < site <= len(own) else 0
            is_aside = not site or bool(ERROR_STREAM.search(own[site - 1]))
            texts = data[start:end].decode(errors="replace").removesuffix("\n").split("\n")
            for number, text in join_values([Line(*each) for each in enumerate(texts, count)]):
                is_optional = is_aside or bool(_BANNER.match(text))
                found.append(
                    Printed(text, words(text), site, number in varying, False, is_optional)
                )
            start, count = end, count + len(texts)
        add_errors(len(data))
        return found


@cache
def _lacks(host: str, name: str) -> bool:
    errors = api.run(name, host=host).errors
    return any(_NOT_DEFINED.search(error.text) for error in errors)
