"""Judge programs on a real runtime against the model.

Each program runs in fresh processes of the runtime, with your rights: on the ideal
schedule, where it must print what the model prints, and on the real clock, where it
may print any permitted order.

If the model lacks something that a program uses, such as sockets, the runtime is compared
with the reference Node over repeated runs, and the verdict rests on observation.

With --last-good, a difference that the earlier build has too is old. A known deviation
is matched by its program and what that printed. One that has no program is matched by
the file's name, or in a browser by the name of the deviation that explains the order.

Exits 0 if all agree, known and old ones aside; 1 if one differs, or is known to and does
not; and 2 if one could not be judged.
"""

from argparse import ArgumentParser, Namespace
from functools import cached_property
from pathlib import Path

from rich.progress import track

from tickwise import api, options
from tickwise._native import Comparison, Goal, Limits, Oracle, Problem, limit_flag
from tickwise.comparing import Referee
from tickwise.conformance.evidence import Evidence
from tickwise.conformance.known import Build, Known
from tickwise.errors import Exit
from tickwise.problems import describe
from tickwise.runtimes import Stack
from tickwise.source import Source
from tickwise.terminal import console, note, plural, print_json
from tickwise.views.differences import SYMPTOMS, print_difference
from tickwise.views.documents import difference_json, prints_the_same, runtime_json
from tickwise.views.runs import host_json

# A race on the real clock gets this many runs to show on the last good build too.
_RUNS_FOR_A_RACE = 20


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="JavaScript or TypeScript"
    )
    options.add_module(parser)
    options.add_host(parser)
    options.add_node_flags(parser)
    options.add_runtime(parser)
    options.add_last_good(parser)
    options.add_runtime_settings(parser)
    options.add_transform(parser)
    parser.add_argument(
        "--reference",
        default="node",
        metavar="PATH",
        help="the Node that judges what is beyond the model (default: %(default)s)",
    )
    Known.add_arguments(parser)
    options.add_limits(parser)


class _Judge:
    """Chooses between the model and the reference, which it starts only if that is needed."""

    def __init__(self, arguments: Namespace, tested: Referee) -> None:
        self._arguments = arguments
        self._tested = tested
        self.observed: dict[str, str] = {}  # by file: what the model lacks

    @cached_property
    def reference(self) -> Oracle:
        return options.oracle(self._arguments, Stack(self._arguments.reference))

    def problem(self, source: Source) -> Problem | None:
        limits = options.limits(self._arguments)
        return api.run(source, host=self._tested.profile, limits=limits).problem

    def first_diff(self, source: Source) -> Comparison:
        comparison = self.diff(source, self._tested)
        problem = self.problem(source) if comparison.result == "inconclusive" else None
        if not problem or problem.status != "unsupported" or not self._has_second_opinion():
            return comparison
        self.observed[source.name] = problem.message
        return self.diff(source, self._tested)

    def diff(self, source: Source, build: Referee) -> Comparison:
        if source.name in self.observed:
            return build.diff_by_observation(source, self.reference)
        return build.diff(source, self._arguments.timeout)

    def is_old(self, source: Source, seen: Comparison, last_good: Referee) -> bool:
        now = difference_json(seen)["observed"]
        is_steady = (
            seen.observed.controlled or seen.symptom == "hang" or source.name in self.observed
        )
        earlier = (
            self.diff(source, last_good) for _ in range(1 if is_steady else _RUNS_FOR_A_RACE)
        )
        return any(
            one.result == "differs" and prints_the_same(difference_json(one)["observed"], now)
            for one in earlier
        )

    def _has_second_opinion(self) -> bool:
        """A runtime's agreement with itself shows nothing."""
        if not self._tested.profile.name.startswith("node"):
            return False
        if self._arguments.preload or self._arguments.transform:
            return True
        return not Path(self._tested.runtime.executable).samefile(self.reference.info.executable)

    def why_unjudged(self, source: Source, comparison: Comparison) -> str:
        """A comparison's reason has no position, which the model's own problem does."""
        problem = self.problem(source)
        if problem is None:
            return f"{source.name}: {_reason(comparison)}"
        beyond = f", and {comparison.reason}" * (source.name in self.observed)
        return describe(source.name, problem) + beyond


def main(arguments: Namespace) -> Exit:
    sources = [options.source(arguments, path) for path in arguments.files]
    known = Known.from_arguments(arguments)
    referee = options.referee(arguments)
    last_good = options.last_good_referee(arguments, referee)
    judge = _Judge(arguments, referee)
    runtime = referee.runtime
    build = Build.of(runtime.kind, runtime.version, runtime.versions)
    errors = console(stderr=True)
    findings: list[tuple[str, Comparison]] = []
    unjudged: list[dict[str, str]] = []
    fixed: list[str] = []
    evidence: dict[str, Evidence] = {}
    old: set[str] = set()
    fixes: list[str] = []
    quiet = not errors.is_terminal
    for source in track(sources, "Judging", console=errors, transient=True, disable=quiet):
        comparison = judge.first_diff(source)
        if comparison.result == "agrees" and comparison.reason:
            note(f"{source.name}: judged on the ideal schedule alone: {_reason(comparison)}")
        if source.name in judge.observed and comparison.result in {"agrees", "differs"}:
            note(
                f"{source.name}: the verdict rests on observation of {judge.reference.info.name}, "
                f"as the model lacks {judge.observed[source.name]}"
            )
        if comparison.result == "differs":
            findings.append((source.name, comparison))
            evidence[source.name] = _evidence(
                source, comparison, referee, options.limits(arguments)
            )
            if last_good and judge.is_old(source, comparison, last_good):
                old.add(source.name)
        elif comparison.result != "agrees":
            unjudged.append({"file": source.name, "reason": judge.why_unjudged(source, comparison)})
        elif known.expects_finding(build, _id(source.name)):
            fixed.append(_id(source.name))
        elif last_good and judge.diff(source, last_good).result == "differs":
            fixes.append(source.name)

    if arguments.update_known:
        known.withdraw(build, fixed)
        fixed.clear()
        for file, seen in findings:
            known.accept_finding(
                build, _id(file), f"It {SYMPTOMS[seen.symptom]}.", [evidence[file]]
            )
        known.save()
    listed = {
        file
        for file, seen in findings
        if known.excuses(build, evidence[file])
        or any(known.is_bare(build, name) for name in (_id(file), seen.deviation))
    }
    new = {file: seen for file, seen in findings if file not in listed | old}
    judged = len(sources) - len(unjudged)
    if arguments.json:
        document = {
            **host_json(referee.profile),
            "runtime": runtime_json(referee.runtime),
            "programs": judged,
            "inconclusive": len(unjudged),
            "findings": [
                {
                    "id": _id(file),
                    "file": file,
                    "known": file in listed,
                    "old": file in old,
                    **difference_json(seen),
                }
                for file, seen in findings
            ],
            "by_observation": list(judge.observed),
            "fixed": fixed,
            "fixes": fixes,
            "unjudged": unjudged,
        }
        print_json(document)
    elif judged:
        _print_report(new, {"known": len(listed), "old": len(old - listed)}, judged, referee, judge)
    for entry in unjudged:
        note(entry["reason"])
    for name in fixes:
        note(f"{name}: put right since the last good build")
    for name in fixed:
        note(f"{known.path}: {name} no longer deviates; --update-known takes it out")
    return Exit.TROUBLE if unjudged else Exit.FOUND if new or fixed else Exit.OK


def _id(file: str) -> str:
    return Path(file).stem


def _evidence(source: Source, seen: Comparison, referee: Referee, limits: Limits) -> Evidence:
    is_module = source.compile(referee.profile, limits).goal == Goal.MODULE
    return {
        **difference_json(seen),
        "features": [],
        "source": source.text,
        "goal": "module" if is_module else "commonjs",
        "check": "ideal" if seen.schedule else "real-clock",
    }


def _reason(comparison: Comparison) -> str:
    advice = f"; raise it with {limit_flag(comparison.limit)}" if comparison.limit else ""
    return comparison.reason + advice


def _print_report(
    findings: dict[str, Comparison],
    excused: dict[str, int],
    judged: int,
    referee: Referee,
    judge: _Judge,
) -> None:
    screen, runtime = console(), referee.runtime.name
    for file, comparison in findings.items():
        if file in judge.observed:
            reference = judge.reference.info.name
            screen.out(f"{file}: {runtime} differs from {reference} in every run", style="bold")
            print_difference(screen, runtime, difference_json(comparison), "reference")
        else:
            screen.out(f"{file}: {runtime} {SYMPTOMS[comparison.symptom]}", style="bold")
            print_difference(screen, runtime, difference_json(comparison))
        screen.line()
    summary = f"{plural(judged, 'program')} judged on {runtime}, against {referee.profile.rules}: "
    summary += plural(len(findings), "difference")
    summary += "".join(f", and {count:,} {kind}" for kind, count in excused.items() if count)
    screen.out(summary, style="red" if findings else "green")
