"""Judge programs on a real runtime against the model.

Each program runs in fresh processes of the runtime, with your rights: on the ideal
schedule, where it must print what the model prints, and on the real clock, where it
may print any permitted order.

Exits 0 if all agree, 1 if one differs, and 2 if one could not be judged.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.progress import track

from tickwise import api, options
from tickwise._native import Comparison, Limits, Profile
from tickwise.errors import Exit
from tickwise.problems import describe
from tickwise.source import Source
from tickwise.terminal import console, note, plural, print_json
from tickwise.views.differences import SYMPTOMS, print_difference
from tickwise.views.documents import difference_json, runtime_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="JavaScript or TypeScript"
    )
    options.add_module(parser)
    options.add_host(parser)
    options.add_runtime(parser)
    options.add_runtime_settings(parser)
    options.add_limits(parser)


def main(arguments: Namespace) -> Exit:
    sources = [options.source(arguments, path) for path in arguments.files]
    referee = options.referee(arguments)
    errors = console(stderr=True)
    findings: list[tuple[str, Comparison]] = []
    unjudged: list[dict[str, str]] = []
    quiet = not errors.is_terminal
    for source in track(sources, "Judging", console=errors, transient=True, disable=quiet):
        comparison = referee.diff(source)
        if comparison.result == "differs":
            findings.append((source.name, comparison))
        elif comparison.result != "agrees":
            reason = _why_unjudged(source, comparison, referee.profile, options.limits(arguments))
            unjudged.append({"file": source.name, "reason": reason})

    judged = len(sources) - len(unjudged)
    if arguments.json:
        document = {
            "host": referee.profile.name,
            "runtime": runtime_json(referee.runtime),
            "programs": judged,
            "inconclusive": len(unjudged),
            "findings": [{"file": file, **difference_json(seen)} for file, seen in findings],
            "unjudged": unjudged,
        }
        print_json(document)
    elif judged:
        _print_report(findings, judged, referee.runtime.name)
    for entry in unjudged:
        note(entry["reason"])
    return Exit.TROUBLE if unjudged else Exit.FOUND if findings else Exit.OK


def _why_unjudged(source: Source, comparison: Comparison, host: Profile, limits: Limits) -> str:
    """A comparison's reason has no position, which the model's own problem does."""
    problem = api.run(source, host=host, limits=limits).problem
    return describe(source.name, problem) if problem else f"{source.name}: {comparison.reason}"


def _print_report(findings: list[tuple[str, Comparison]], judged: int, runtime: str) -> None:
    screen = console()
    for file, comparison in findings:
        screen.out(f"{file}: {runtime} {SYMPTOMS[comparison.symptom]}", style="bold")
        print_difference(screen, runtime, difference_json(comparison))
        screen.line()
    summary = f"{plural(judged, 'program')} judged on {runtime}: "
    screen.out(summary + plural(len(findings), "difference"), style="red" if findings else "green")
