"""Run stored findings again, on one runtime or several builds.

Each runs in fresh processes, on the profile and the schedule with which it was found.
A finding may be anyone's, so it runs confined. The executable, --preload, --transform,
--runtime-arg and --env that it records are shown, and only those that you give are used.
With --trust it runs with your rights and its own settings, and takes values from your
environment.

Exits 0 if all are absent, 1 if one is present, and 2 if that cannot be told of one. With
--bisect, as `git bisect run` wants: 1 if one is present, else 125 if anything is in doubt.
"""

import json
import os
import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from tickwise import api, options, runtimes
from tickwise._native import OracleError, Profile, Schedule
from tickwise.errors import Exit, TickwiseError
from tickwise.fuzzing import target
from tickwise.fuzzing.findings import (
    SCHEDULE_COMMENT,
    Stored,
    pinned_profile,
    recorded_flags,
    recorded_runtime,
)
from tickwise.fuzzing.replaying import RUNS_TO_DECIDE, Recipe, Replay, replay
from tickwise.fuzzing.store import read_finding
from tickwise.fuzzing.target import Startup, Target
from tickwise.fuzzing.variables import Variables
from tickwise.source import Source
from tickwise.terminal import console, plural, print_json
from tickwise.views.differences import print_difference
from tickwise.views.documents import Difference, ScheduleDocument, difference_json, schedule_json
from tickwise.views.lines import printable


class _Subject(NamedTuple):
    id: str
    recipe: Recipe
    profile: Profile | None = None  # None: the runtime's own
    record: Stored | None = None
    stored_values: Variables = Variables()


class _Settings(NamedTuple):
    runtimes: list[str]
    startup: Startup
    variables: Variables
    lacking: list[str]  # flags that it was found with, and runs without


class _Outcome(NamedTuple):
    present: bool | None
    runs: int
    reason: str
    difference: Difference | None


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "findings",
        type=Path,
        nargs="+",
        metavar="FINDING",
        help="any of a finding's files, or a campaign's folder",
    )
    add("--runtime", action="append", help="a name as for `fuzz`, or a path; repeatable")
    add("--bisect", action="store_true", help="exit 0 if absent, 1 if present, and else 125")
    add(
        "--runs",
        type=options.count,
        default=RUNS_TO_DECIDE,
        metavar="N",
        help="runs that must all agree for it to be absent (default: %(default)s)",
    )
    add(
        "--plain",
        action="store_true",
        help="do without the recorded preload, transform, arguments and variables",
    )
    options.add_trust(parser)
    options.add_host(parser)
    options.add_runtime_settings(parser)
    options.add_transform(parser)
    parser.set_defaults(timeout=None)
    target.add_arguments(parser)


def main(arguments: Namespace) -> Exit:
    subjects = [subject for path in arguments.findings for subject in _subjects(path)]
    named_profile = api.find_profile(arguments.host) if arguments.host else None
    opened: dict[str, Target] = {}
    entries = []
    for subject in subjects:
        settings = _settings(subject, arguments)
        recorded = subject.record.get("compare") if subject.record else None
        recipe = subject.recipe._replace(compared=options.compared(arguments.compare or recorded))
        if subject.record and not arguments.json:
            _print_recorded(subject.record, trusted=arguments.trust)
        for runtime in settings.runtimes:
            key = json.dumps([runtime, settings.startup, settings.variables.values])
            try:
                tested = opened[key] = opened.get(key) or Target(
                    runtime, settings.startup, settings.variables, confined=not arguments.trust
                )
                profile = named_profile or subject.profile or tested.info.profile
                result = replay(recipe, tested.oracle, profile, arguments.runs)
            except (TickwiseError, OracleError) as error:  # the other builds may start
                result = Replay(None, 0, str(error))
            outcome = _outcome(result, settings)
            entries.append(_entry(subject, runtime, opened.get(key), outcome))
            if not arguments.json:
                _print(subject, runtime, opened.get(key), outcome)
    if arguments.json:
        print_json({"findings": entries})
    answers = {entry["present"] for entry in entries}
    if None in answers and not arguments.bisect:
        return Exit.TROUBLE
    return Exit.FOUND if True in answers else Exit.CANNOT_TELL if None in answers else Exit.OK


def _subjects(path: Path) -> Iterator[_Subject]:
    if path.is_dir():
        folder = path / "findings" if (path / "findings").is_dir() else path
        records = sorted(
            set(folder.glob("*.json")) - {path / "campaign.json", path / "report.json"}
        )
        if not records:
            raise TickwiseError(f"{path}: there are no findings in it")
        yield from map(_stored, records)
    elif path.suffix.lower() == ".json":
        yield _stored(path)
    elif path.suffix.lower() == ".md" or path.with_suffix(".json").exists():
        yield _stored(path.with_suffix(".json"))
    else:
        yield _bare(path)


def _stored(path: Path) -> _Subject:
    finding, values = read_finding(path)
    return _Subject(finding["id"], Recipe.of(finding), pinned_profile(finding), finding, values)


def _bare(path: Path) -> _Subject:
    """A finding's program without its record."""
    source = Source.read(path)
    _, _, written = source.text.partition(SCHEDULE_COMMENT)
    recipe = Recipe(source, "ideal", schedule_json(Schedule()))
    if written:
        try:
            recipe = Recipe(source, "stalls", msgspec.json.decode(written, type=ScheduleDocument))
        except msgspec.DecodeError as error:
            raise TickwiseError(f"{path}: its schedule is damaged: {error}") from error
    return _Subject(path.stem, recipe)


def _settings(subject: _Subject, arguments: Namespace) -> _Settings:
    record = subject.record
    plain = target.plain_startup(record["timeout"]) if record else target.plain_startup()
    wanted = record if record and not arguments.plain else plain
    startup = target.startup_from(arguments, wanted if arguments.trust else plain)
    values = dict(arguments.env)
    if arguments.trust:
        known = {**os.environ, **subject.stored_values.values, **values}
        values = {name: known[name] for name in startup["env"] if name in known}
    lacking = [f"--env={name}" for name in wanted["env"] if name not in values]
    lacking += ["--preload"] * bool(wanted["preload"] and not startup["preload"])
    lacking += ["--transform"] * bool(wanted.get("transform") and not startup.get("transform"))
    lacking += ["--runtime-arg"] * bool(wanted["runtime_args"] and not startup["runtime_args"])
    runtime = record["runtime"]["kind"] if record else "node"
    if record and arguments.trust and Path(recorded_runtime(record)).exists():
        runtime = recorded_runtime(record)
    elif not arguments.runtime and runtime not in runtimes.kinds():
        raise TickwiseError(
            f"{subject.id}: give its engine's description with --runtime, or --trust"
        )
    return _Settings(arguments.runtime or [runtime], startup, Variables(values), lacking)


def _outcome(result: Replay, settings: _Settings) -> _Outcome:
    """A bug that needs a setting is not fixed because it does not show without."""
    if result.present is False and settings.lacking:
        reason = (
            f"it is absent, but was found with {', '.join(settings.lacking)}; "
            "give that, or --trust to use the record's, or --plain to do without"
        )
        return _Outcome(None, result.runs, reason, None)
    difference = difference_json(result.difference) if result.difference else None
    if difference:
        settings.variables.mask_observed(difference)
    return _Outcome(result.present, result.runs, settings.variables.mask(result.reason), difference)


def _entry(
    subject: _Subject, runtime: str, tested: Target | None, result: _Outcome
) -> dict[str, object]:
    return {
        "id": subject.id,
        "runtime": runtime,
        "recorded": recorded_flags(subject.record) if subject.record else None,
        "build": tested and tested.build,
        "present": result.present,
        "runs": result.runs,
        "reason": result.reason or None,
        **(result.difference or {}),
    }


def _print_recorded(record: Stored, *, trusted: bool) -> None:
    line = f"{record['id']} was found with {shlex.join(recorded_flags(record))}"
    console().out(printable(line + " (not used without --trust)" * (not trusted)), style="dim")


def _print(subject: _Subject, runtime: str, tested: Target | None, result: _Outcome) -> None:
    screen = console()
    where = f"{subject.id} on {runtime}" + (f" ({tested.name})" if tested else "")
    if result.present is None:
        screen.out(printable(f"{where}: cannot tell: {result.reason}"), style="yellow")
    elif result.present:
        screen.out(f"{where}: present", style="bold red")
    else:
        screen.out(f"{where}: absent in {plural(result.runs, 'run')}", style="green")
    if tested and result.difference:
        print_difference(screen, tested.name, result.difference)
        screen.line()
