"""Turn a program or a finding into a conformance case.

The model lists every order, and the runtime has to print each of them when its schedule
is replayed, running it confined unless you give --trust. What a finding's runtime printed
becomes a forbidden order. With --update, existing cases get their orders recorded again.

Exits 0 if all were recorded, and 1 if one was refused.
"""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from tickwise import options
from tickwise.conformance.cases import Case, find_cases
from tickwise.conformance.on_runtime import RuntimeChecker
from tickwise.conformance.recording import draft, record
from tickwise.disk import Disk
from tickwise.errors import Exit, TickwiseError
from tickwise.files import replace_file
from tickwise.terminal import note, plural, print_json, say, write_exactly
from tickwise.views.lines import printable


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", type=Path, nargs="+", metavar="PATH", help="programs, or findings of `fuzz`")
    target = parser.add_mutually_exclusive_group()
    target.add_argument(
        "--out", type=Path, metavar="DIR", help="write the cases here (default: print them)"
    )
    target.add_argument(
        "--update", action="store_true", help="PATH is cases or folders, to be changed in place"
    )
    add("--drop-lost", action="store_true", help="let --update take orders out of a case")
    add("--description", metavar="TEXT", help="the rule that the case shows")
    add("--spec", metavar="URL", help="where that rule is stated")
    add(
        "--host",
        choices=("node", "es", "browser", "browser-hidden"),
        default="node",
        help="(default: %(default)s)",
    )
    options.add_module(parser)
    options.add_runtime(parser)
    options.add_runtime_settings(parser)
    options.add_trust(parser)
    options.add_limits(parser)


def main(arguments: Namespace) -> Exit:
    limits = options.limits(arguments)
    checker = RuntimeChecker(
        options.stack(arguments), arguments.timeout, limits, confined=not arguments.trust
    )
    cases = find_cases(arguments.files) if arguments.update else _drafts(arguments, checker)
    written: list[dict[str, str | None]] = []
    refused: list[dict[str, str]] = []
    recordings = record(cases, checker, limits, drop_lost=arguments.drop_lost)
    for old, (new, refusal, thread_races) in zip(cases, recordings, strict=True):
        if refusal:
            refused.append({"file": str(old.path), "reason": refusal})
            note(printable(f"{old.path}: refused: {refusal}"))
            continue
        for order in thread_races:
            note(printable(f"{old.path}: not replayed, as only a thread race gives it: {order}"))
        if not arguments.update or new != old:
            target = _save(new, arguments)
            written.append({"file": str(target) if target else None, "text": new.written()})
    if arguments.json:
        print_json({"cases": written, "refused": refused})
    elif arguments.update:
        confirmed = plural(len(cases) - len(refused), "case")
        say(f"{confirmed} confirmed on {checker.info.name}, {len(written):,} changed")
    return Exit.FOUND if refused else Exit.OK


def _drafts(arguments: Namespace, checker: RuntimeChecker) -> list[Case]:
    cases: dict[str, Case] = {}
    for path in arguments.files:
        if path.stem in cases:
            raise TickwiseError(f"{path}: {cases[path.stem].path} has the same name; rename one")
        source = options.source(arguments, path)
        if source.file:
            limits = options.limits(arguments)
            source = source.bundled(Disk(limits, source.file.parent), checker.info.profile, limits)
        case = draft(source, path, arguments.host, checker.info, options.limits(arguments))
        description = arguments.description or case.description
        cases[path.stem] = replace(case, description=description, spec=arguments.spec or "")
        if arguments.out and (taken := arguments.out / _file_name(case)).exists():
            raise TickwiseError(f"{taken}: exists already; --update records a case again")
    return list(cases.values())


def _file_name(case: Case) -> str:
    """One by which every runtime loads it as the case says."""
    language = "ts" if case.path.suffix.endswith("ts") else "js"
    return f"{case.name}.{'m' if case.is_module else 'c'}{language}"


def _save(case: Case, arguments: Namespace) -> Path | None:
    if not arguments.update and not arguments.out:
        if not arguments.json:
            write_exactly(sys.stdout, case.written())
        return None
    target: Path = case.path if arguments.update else arguments.out / _file_name(case)
    target.parent.mkdir(parents=True, exist_ok=True)
    replace_file(target, case.written())
    note(f"{target}: {plural(len(case.allowed), 'order')}")
    return target
