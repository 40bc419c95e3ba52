"""What a snippet shows on each host: by the model, or else as observed on real Node."""

import re
from functools import cached_property
from typing import NamedTuple

from tickwise import _native, api
from tickwise._native import Goal, Limits, Order, Problem, Run
from tickwise.teaching.code import Statement
from tickwise.teaching.observing import Observer, why_not_observable
from tickwise.teaching.records import Record
from tickwise.teaching.staging import Stage

# When these come is up to the display or the network, and not to a browser's habits.
_UNTIMED = re.compile(
    r"\b(?:request(?:AnimationFrame|IdleCallback)|fetch|(?:Resize|Intersection)Observer)\b"
)
_LONG_COUNT = re.compile(
    r"\b(?:for|while)\b.*(?:\de\d|\d[\d_]{6}|10 ?\*\*)|= ?(?:\de\d|\d[\d_]{6})"
)
_FOREVER = re.compile(r"while ?\((?:true|1)\)|for ?\(; ?;\)")
# Far more than an example needs, and quick to reach for one that never ends.
_STEPS, _PATHS, _HEAP_BYTES, _OUTPUT_BYTES = 2_000_000, 5_000, 64 << 20, 1 << 17
_STEPS_IN_A_MOMENT = 100_000
_MOST_ORDERS = 200


class Behaviour(NamedTuple):
    """A snippet on one host."""

    host: str
    is_module: bool
    records: list[Record]  # one for each order, the ideal one first
    orders: list[Order]
    obstacle: str = ""  # why there is nothing to judge by
    has_paper_orders: bool = False  # HTML permits more than the browsers give
    observed_on: str = ""  # the real runtime, where the model could not run it


class Experiment:
    """Each host is tried at most once, and only when a verdict needs it."""

    def __init__(self, stage: Stage, jitter_ms: int | None, observer: Observer | None) -> None:
        self.stage, self._jitter_ms, self._observer = stage, jitter_ms, observer
        self._behaviours: dict[str, Behaviour] = {}

    @cached_property
    def home(self) -> Behaviour:
        modelled = self.on(self.stage.host)
        if self.stage.snippet.has_one_button and not modelled.records[0].lines:
            self.stage.clicks = True
            self._behaviours.clear()
            modelled = self.on(self.stage.host)
        if not modelled.obstacle or modelled.host not in {"node", "node-esm"}:
            return modelled
        ending, observer = modelled.records[0].ending, self._observer
        if ending not in {"unsupported", "limit"} or (
            ending == "limit" and _FOREVER.search(self.stage.code.bare)
        ):
            return modelled
        why_not = why_not_observable(self.stage)
        if observer is None or why_not:
            return modelled._replace(
                obstacle=f"{modelled.obstacle}; {why_not or 'real runs are turned off'}"
            )
        # Work that is too long for the model takes time that counts.
        seen = observer.on_node(self.stage, modelled.is_module, is_ideal=ending != "limit")
        if isinstance(seen, str):
            return modelled._replace(obstacle=f"{modelled.obstacle}; {seen}")
        return Behaviour(modelled.host, modelled.is_module, [seen], [], observed_on=observer.name)

    def apart(self, statement: Statement) -> "Experiment":
        """On the statement's example, as a reader who tries only that one would run it."""
        text = self.stage.examples.only(statement)
        if text == self.stage.code.text:
            return self
        return Experiment(self.stage.with_text(text), self._jitter_ms, self._observer)

    @property
    def is_too_long(self) -> bool:
        """For the model. A real run may then take seconds, which only a firm claim is worth."""
        return self.on(self.stage.host).records[0].ending == "limit"

    def on(self, host: str) -> Behaviour:
        if host not in self._behaviours:
            self._behaviours[host] = self.explore(host, self._jitter_ms)
        return self._behaviours[host]

    @cached_property
    def works_long(self) -> bool:
        """Whether its code takes time that can change an order. In the model it takes none."""
        run = api.run(self.stage.source(), host=self.stage.host, limits=_limits(_STEPS_IN_A_MOMENT))
        return run.status == "limit" or bool(_LONG_COUNT.search(self.stage.code.text))

    def explore(self, host: str, jitter_ms: int | None) -> Behaviour:
        profile, limits, source = api.find_profile(host), _limits(_STEPS), self.stage.source()
        program = source.compile(profile, limits)
        listing = _native.list_orders(program, profile, jitter_ms, limits)
        orders = listing.orders
        found = len(orders)
        if profile.is_browser and found > 1 and not _UNTIMED.search(source.text):
            firefox = _native.run(program, profile.with_firefox_habits(), limits)
            given = {orders[0].run.output.text, firefox.output.text}
            orders = [each for each in orders if each.run.output.text in given]
        runs = [order.run for order in orders[:_MOST_ORDERS]]
        runs = runs or [_native.run(program, profile, limits)]
        problem = program.problem or runs[0].problem or listing.incomplete
        is_module, records = program.goal == Goal.MODULE, [*map(self._record, runs)]
        # An import comes before the probe, which therefore cannot tell of its failure.
        is_untold = runs[0].output.exit_code != 0 and not (records[0].uncaught or problem)
        if is_untold and self.stage.imported and records[0].script_end is None:
            obstacle = "it stops while its imports are loaded"
        elif runs[0].variable_order and (runs[0].assumption or self.stage.has_chance):
            obstacle = runs[0].assumption or "chance or the time of day steers it"
        elif found > _MOST_ORDERS:
            obstacle = f"limit: it has over {_MOST_ORDERS} orders"
        else:
            obstacle = self._describe(problem) if problem and problem.status != "endless" else ""
        return Behaviour(host, is_module, records, orders, obstacle, len(orders) < found)

    def _record(self, run: Run) -> Record:
        # The last digits of `Math.sin` vary too, which the comparison of numbers allows for.
        return Record(
            run.output.text, ending=run.status, spans_of=run if self.stage.has_chance else None
        )

    def _describe(self, problem: Problem) -> str:
        kind = {"syntax-error": "a fragment, or not JavaScript"}.get(problem.status, problem.status)
        line = self.stage.file_line(problem.position.line)
        return f"{kind}: {problem.message}" + (f" (line {line})" if line else "")


def _limits(steps: int) -> Limits:
    limits = Limits()
    limits.steps, limits.paths, limits.heap_bytes = steps, _PATHS, _HEAP_BYTES
    limits.output_bytes = _OUTPUT_BYTES
    return limits
