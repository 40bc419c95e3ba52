"""Judge programs on a real runtime against the model.

Each program runs in fresh processes of the runtime, with your rights: on the ideal
schedule, where it must print what the model prints, and on the real clock, where it
may print any permitted order.

With --last-good, a difference that the earlier build has too is old. A known deviation
is matched by its program and what that printed. One that has no program is matched by
the file's name, or in a browser by the name of the deviation that explains the order.

Exits 0 if all agree, known and old ones aside; 1 if one differs, or is known to and does
not; and 2 if one could not be judged.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.progress import track

from tickwise import api, options
from tickwise._native import Comparison, Goal, Limits, Profile
from tickwise.comparing import Referee
from tickwise.conformance.evidence import Evidence
from tickwise.conformance.known import Build, Known
from tickwise.errors import Exit
from tickwise.problems import describe, with_limit_flag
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
    Known.add_arguments(parser)
    options.add_limits(parser)


def main(arguments: Namespace) -> Exit:
    sources = [options.source(arguments, path) for path in arguments.files]
    known = Known.from_arguments(arguments)
    referee = options.referee(arguments)
    last_good = options.last_good_referee(arguments, referee)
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
        comparison = referee.diff(source, arguments.timeout)
        if comparison.result == "agrees" and comparison.reason:
            why = with_limit_flag(comparison.reason)
            note(f"{source.name}: judged on the ideal schedule alone: {why}")
        if comparison.result == "differs":
            findings.append((source.name, comparison))
            evidence[source.name] = _evidence(
                source, comparison, referee, options.limits(arguments)
            )
            if last_good and _is_old(source, comparison, last_good, arguments.timeout):
                old.add(source.name)
        elif comparison.result != "agrees":
            reason = _why_unjudged(source, comparison, referee.profile, options.limits(arguments))
            unjudged.append({"file": source.name, "reason": reason})
        elif known.expects_finding(build, _id(source.name)):
            fixed.append(_id(source.name))
        elif last_good and last_good.diff(source, arguments.timeout).result == "differs":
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
            "fixed": fixed,
            "fixes": fixes,
            "unjudged": unjudged,
        }
        print_json(document)
    elif judged:
        _print_report(new, {"known": len(listed), "old": len(old - listed)}, judged, referee)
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


def _is_old(source: Source, seen: Comparison, last_good: Referee, timeout: float) -> bool:
    now = difference_json(seen)["observed"]
    runs = 1 if seen.observed.controlled or seen.symptom == "hang" else _RUNS_FOR_A_RACE
    earlier = (last_good.diff(source, timeout) for _ in range(runs))
    return any(
        one.result == "differs" and prints_the_same(difference_json(one)["observed"], now)
        for one in earlier
    )


def _why_unjudged(source: Source, comparison: Comparison, host: Profile, limits: Limits) -> str:
    """A comparison's reason has no position, which the model's own problem does."""
    problem = api.run(source, host=host, limits=limits).problem
    if problem:
        return describe(source.name, problem)
    return f"{source.name}: {with_limit_flag(comparison.reason)}"


def _print_report(
    findings: dict[str, Comparison], excused: dict[str, int], judged: int, referee: Referee
) -> None:
    screen, runtime = console(), referee.runtime.name
    for file, comparison in findings.items():
        screen.out(f"{file}: {runtime} {SYMPTOMS[comparison.symptom]}", style="bold")
        print_difference(screen, runtime, difference_json(comparison))
        screen.line()
    summary = f"{plural(judged, 'program')} judged on {runtime}, against {referee.profile.rules}: "
    summary += plural(len(findings), "difference")
    summary += "".join(f", and {count:,} {kind}" for kind, count in excused.items() if count)
    screen.out(summary, style="red" if findings else "green")
