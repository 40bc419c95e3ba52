"""Judge programs on a real runtime against the model.

Each program runs in fresh processes of the runtime, with your rights: on the ideal
schedule, where it must print what the model prints, and on the real clock, where it
may print any permitted order.

A known deviation is matched by the file's name, which for a finding is its id, or
in a browser by the name of the deviation that explains the order.

Exits 0 if all agree, known deviations aside; 1 if one differs, or is known to and does
not; and 2 if one could not be judged.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.progress import track

from tickwise import api, options
from tickwise._native import Comparison, Limits, Profile
from tickwise.comparing import Referee
from tickwise.conformance.known import Build, Known
from tickwise.errors import Exit
from tickwise.problems import describe, with_limit_flag
from tickwise.source import Source
from tickwise.terminal import console, note, plural, print_json
from tickwise.views.differences import SYMPTOMS, print_difference
from tickwise.views.documents import difference_json, runtime_json
from tickwise.views.runs import host_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="JavaScript or TypeScript"
    )
    options.add_module(parser)
    options.add_host(parser)
    options.add_node_flags(parser)
    options.add_runtime(parser)
    options.add_runtime_settings(parser)
    Known.add_arguments(parser)
    options.add_limits(parser)


def main(arguments: Namespace) -> Exit:
    sources = [options.source(arguments, path) for path in arguments.files]
    known = Known.from_arguments(arguments)
    referee = options.referee(arguments)
    runtime = referee.runtime
    build = Build.of(runtime.kind, runtime.version, runtime.versions)
    errors = console(stderr=True)
    findings: list[tuple[str, Comparison]] = []
    unjudged: list[dict[str, str]] = []
    fixed: list[str] = []
    quiet = not errors.is_terminal
    for source in track(sources, "Judging", console=errors, transient=True, disable=quiet):
        comparison = referee.diff(source, arguments.timeout)
        if comparison.result == "agrees" and comparison.reason:
            why = with_limit_flag(comparison.reason)
            note(f"{source.name}: judged on the ideal schedule alone: {why}")
        if comparison.result == "differs":
            findings.append((source.name, comparison))
        elif comparison.result != "agrees":
            reason = _why_unjudged(source, comparison, referee.profile, options.limits(arguments))
            unjudged.append({"file": source.name, "reason": reason})
        elif known.expects_finding(build, _id(source.name)):
            fixed.append(_id(source.name))

    if arguments.update_known:
        known.withdraw(build, fixed)
        fixed.clear()
        symptoms = {_id(file): f"It {SYMPTOMS[seen.symptom]}." for file, seen in findings}
        known.accept(build, "findings", symptoms)
        known.save()
    new = {
        file: seen
        for file, seen in findings
        if not any(known.find(build, name) for name in (_id(file), seen.deviation))
    }
    judged = len(sources) - len(unjudged)
    if arguments.json:
        document = {
            **host_json(referee.profile),
            "runtime": runtime_json(referee.runtime),
            "programs": judged,
            "inconclusive": len(unjudged),
            "findings": [
                {"id": _id(file), "file": file, "known": file not in new, **difference_json(seen)}
                for file, seen in findings
            ],
            "fixed": fixed,
            "unjudged": unjudged,
        }
        print_json(document)
    elif judged:
        _print_report(new, len(findings) - len(new), judged, referee)
    for entry in unjudged:
        note(entry["reason"])
    for name in fixed:
        note(f"{known.path}: {name} no longer deviates; --update-known takes it out")
    return Exit.TROUBLE if unjudged else Exit.FOUND if new or fixed else Exit.OK


def _id(file: str) -> str:
    return Path(file).stem


def _why_unjudged(source: Source, comparison: Comparison, host: Profile, limits: Limits) -> str:
    """A comparison's reason has no position, which the model's own problem does."""
    problem = api.run(source, host=host, limits=limits).problem
    if problem:
        return describe(source.name, problem)
    return f"{source.name}: {with_limit_flag(comparison.reason)}"


def _print_report(
    findings: dict[str, Comparison], known: int, judged: int, referee: Referee
) -> None:
    screen, runtime = console(), referee.runtime.name
    for file, comparison in findings.items():
        screen.out(f"{file}: {runtime} {SYMPTOMS[comparison.symptom]}", style="bold")
        print_difference(screen, runtime, difference_json(comparison))
        screen.line()
    summary = f"{plural(judged, 'program')} judged on {runtime}, against {referee.profile.rules}: "
    summary += plural(len(findings), "difference") + f", and {known:,} known" * bool(known)
    screen.out(summary, style="red" if findings else "green")
