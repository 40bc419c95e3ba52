"""Puts into words which rule a finding breaks, from the model's trace of the expected order."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from tickwise._native import Profile, Program, Run
from tickwise.fuzzing.records import Finding
from tickwise.views.lines import shared_start


class Rule(NamedTuple):
    text: str
    source: str = ""


class _Origin(NamedTuple):
    kind: str
    line: int

    def __str__(self) -> str:
        if self.kind == "main":
            return "the main script"
        return f"the {self.kind} callback" + f" of line {self.line}" * bool(self.line)


_JOBS = {"reaction", "await", "thenable", "hidden-job", "microtask", "mutation"}
_TIMERS = {"timeout", "interval"}
_NODE_DOCS = "https://nodejs.org/api/"
_TICK_DOCS = _NODE_DOCS + "process.html#when-to-use-queuemicrotask-vs-processnexttick"

_TO_COMPLETION = Rule(
    "No callback starts until the running code has ended.", "https://tc39.es/ecma262/#sec-jobs"
)
_JOB_ORDER = Rule(
    "Microtasks run in the order in which they were queued, "
    "and each promise operation takes a set number of them.",
    "https://tc39.es/ecma262/#sec-hostenqueuepromisejob",
)
_BROWSER_LOOP = Rule(
    "Each task is followed by all the microtasks, and tasks from one source keep their order.",
    "https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model",
)
_TICKS_AND_JOBS = Rule(
    "Ticks run in order, and the tick and microtask queues take turns, each until it is empty.",
    _TICK_DOCS,
)
_DRAIN = Rule("Ticks and microtasks all run before the loop's next callback.", _TICK_DOCS)
_TIMER_ORDER = Rule(
    "Timers with one delay run in the order in which they were started, "
    "and the delay that is due first goes first.",
    "https://github.com/nodejs/node/blob/main/lib/internal/timers.js",
)
_IMMEDIATE_ORDER = Rule(
    "Immediates run in the order in which they were queued.",
    _NODE_DOCS + "timers.html#setimmediatecallback-args",
)
_PHASES = Rule(
    "The loop goes through timers, I/O, immediates and closing handles in turn.",
    "https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop",
)


def broken_rule(finding: Finding, program: Program, expected: Run | None, host: Profile) -> Rule:
    """`expected` is the traced run that prints the expected order, if the model lists it."""
    wanted, seen = finding["expected"], finding["observed"]
    if seen["ending"] != "exited":
        return Rule(f"The program must end by itself, and the runtime did not: {seen['reason']}.")
    sentences = []
    if wanted["exit_code"] != seen["exit_code"]:
        sentences.append(
            f"The exit code must be {wanted['exit_code']}, and was {seen['exit_code']}."
        )
    rule = Rule("")
    if wanted["lines"] != seen["lines"]:
        origins = _origins(program, expected) if expected else []
        parting, rule = _parting(wanted["lines"], seen["lines"], origins, host)
        sentences += [parting, rule.text]
    return Rule(" ".join(filter(None, sentences)), rule.source)


def _parting(
    wanted: list[str], seen: list[str], origins: Sequence[_Origin], host: Profile
) -> tuple[str, Rule]:
    def told(index: int) -> str:
        return f'"{wanted[index]}"' + (f" (from {origins[index]})" if origins else "")

    at = shared_start([wanted, seen])
    if at == len(wanted):
        return f'The output must end where the runtime printed "{seen[at]}".', Rule("")
    opening = f"Output line {at + 1} must be {told(at)}"
    if at == len(seen):
        return f"{opening}, and the runtime printed no more.", Rule("")
    if seen[at] not in wanted[at:]:
        return f'{opening}, and the runtime printed "{seen[at]}".', Rule("")
    early = wanted.index(seen[at], at)
    if wanted[at] not in seen[at:]:
        return f"{opening}, and the runtime went on to {told(early)} without it.", Rule("")
    rule = _rule_between(origins[at].kind, origins[early].kind, host) if origins else Rule("")
    return f"{opening}, and {told(early)} overtook it.", rule


def _rule_between(overtaken: str, overtaker: str, host: Profile) -> Rule:
    kinds = {overtaken, overtaker}
    if overtaken == "main":
        return _TO_COMPLETION
    if kinds <= _JOBS:
        return _JOB_ORDER
    if "main" in kinds:
        return Rule("")
    if host.is_browser:
        return _BROWSER_LOOP
    if kinds <= {*_JOBS, "tick"}:
        return _TICKS_AND_JOBS
    if overtaken in {*_JOBS, "tick"}:
        return _DRAIN
    if kinds <= _TIMERS:
        return _TIMER_ORDER
    if kinds == {"immediate"}:
        return _IMMEDIATE_ORDER
    return Rule("") if kinds & {*_JOBS, "tick", "process-event"} else _PHASES


def _origins(program: Program, run: Run) -> list[_Origin]:
    """For each line of the output, the callback that prints it."""
    callbacks = run.callbacks()
    origins = []
    starts = accumulate((len(line.encode()) + 1 for line in run.output.lines), initial=0)
    for start in list(starts)[:-1]:
        printer = next((one for one in reversed(callbacks) if one.printed_before <= start), None)
        offset = printer.offset if printer else None
        line = 0 if offset is None else program.position_of(offset).line
        origins.append(_Origin(printer.kind if printer else "main", line))
    return origins
