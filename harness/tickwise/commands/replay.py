"""Run stored findings again, on one runtime or several builds.

Each runs in fresh processes, with your rights, on the profile and the schedule with which
it was found. The runtime, --preload, --runtime-arg, --env and --timeout are those that it
records, unless you give others.

Exits 0 if all are absent, 1 if one is present, and 2 if that cannot be told of one. With
--bisect, as `git bisect run` wants: 1 if one is present, else 125 if anything is in doubt.
"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from tickwise import api, options
from tickwise._native import OracleError, Profile, Schedule
from tickwise.errors import Exit, TickwiseError
from tickwise.fuzzing import target
from tickwise.fuzzing.findings import SCHEDULE_COMMENT, Stored, pinned_profile
from tickwise.fuzzing.replaying import RUNS_TO_DECIDE, Recipe, Replay, replay
from tickwise.fuzzing.store import read_record
from tickwise.fuzzing.target import Startup, Target
from tickwise.source import Source
from tickwise.terminal import console, plural, print_json
from tickwise.views.differences import print_difference
from tickwise.views.documents import ScheduleDocument, difference_json, schedule_json
from tickwise.views.lines import printable


class _Subject(NamedTuple):
    id: str
    recipe: Recipe
    profile: Profile | None  # None: the runtime's own
    runtime: str
    startup: Startup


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
    add("--plain", action="store_true", help="drop the recorded preload, arguments and variables")
    options.add_host(parser)
    options.add_runtime_settings(parser)
    parser.set_defaults(timeout=None)
    target.add_arguments(parser)


def main(arguments: Namespace) -> Exit:
    subjects = [subject for path in arguments.findings for subject in _subjects(path)]
    named_profile = api.find_profile(arguments.host) if arguments.host else None
    opened: dict[str, Target] = {}
    entries = []
    for subject in subjects:
        recorded = (
            target.plain_startup(subject.startup["timeout"]) if arguments.plain else subject.startup
        )
        startup = target.startup_from(arguments, recorded)
        for runtime in arguments.runtime or [subject.runtime]:
            key = json.dumps([runtime, startup])
            try:
                tested = opened[key] = opened.get(key) or Target(runtime, startup)
                profile = named_profile or subject.profile or tested.info.profile
                result = replay(subject.recipe, tested.oracle, profile, arguments.runs)
            except (TickwiseError, OracleError) as error:  # the other builds may start
                result = Replay(None, 0, str(error))
            entries.append(_entry(subject, runtime, opened.get(key), result))
            if not arguments.json:
                _print(subject, runtime, opened.get(key), result)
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
    finding = read_record(path, Stored)
    kind, executable = finding["runtime"]["kind"], finding["runtime"]["executable"]
    runtime = executable if kind != "v8" and Path(executable).exists() else kind
    return _Subject(finding["id"], Recipe.of(finding), pinned_profile(finding), runtime, finding)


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
    return _Subject(path.stem, recipe, None, "node", target.plain_startup())


def _entry(
    subject: _Subject, runtime: str, tested: Target | None, result: Replay
) -> dict[str, object]:
    return {
        "id": subject.id,
        "runtime": runtime,
        "build": tested and tested.build,
        "present": result.present,
        "runs": result.runs,
        "reason": result.reason or None,
        **(difference_json(result.difference) if result.difference else {}),
    }


def _print(subject: _Subject, runtime: str, tested: Target | None, result: Replay) -> None:
    screen = console()
    where = f"{subject.id} on {runtime}" + (f" ({tested.name})" if tested else "")
    if result.present is None:
        screen.out(printable(f"{where}: cannot tell: {result.reason}"), style="yellow")
    elif result.present:
        screen.out(f"{where}: present", style="bold red")
    else:
        screen.out(f"{where}: absent in {plural(result.runs, 'run')}", style="green")
    if tested and result.difference:
        print_difference(screen, tested.name, difference_json(result.difference))
        screen.line()
