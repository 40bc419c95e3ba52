"""Run conformance cases on the model or on real runtimes.

The model must list exactly the orders that a case allows, and reject those that it
forbids. A runtime must print an allowed order; Node must also print each of them when
the model's schedule for it is replayed. A runtime runs the cases confined, with no
writes, network, or files and variables of yours, unless you give --trust.

With --last-good, a case that the earlier build fails in the same way counts as known.

Exits 0 if all pass, known deviations aside; 1 if one fails or a known deviation has
stopped deviating; 2 if a case is malformed or none could run.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path

from rich.progress import track

from tickwise import api, options, parts, runtimes
from tickwise.conformance import reports, test262
from tickwise.conformance.cases import Case, find_cases
from tickwise.conformance.known import Known
from tickwise.conformance.last_good import since_last_good
from tickwise.conformance.on_model import check_on_model
from tickwise.conformance.on_runtime import RuntimeChecker, with_known
from tickwise.conformance.results import Matrix, Result, Row
from tickwise.conformance.view import print_matrix
from tickwise.errors import Exit, TickwiseError
from tickwise.files import replace_file
from tickwise.terminal import console, note, print_json

_HOST_FOLDERS = ("es", "node", "browser")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files", type=Path, nargs="*", metavar="PATH", help="cases or folders (default: the corpus)"
    )
    add(
        "--runtime",
        action="append",
        default=[],
        help="a real runtime, in place of the model: node, node@20, bun, deno, v8, "
        "chromium, firefox, an engine such as jsc, or a path; repeatable",
    )
    add(
        "--host",
        action="append",
        default=[],
        help="the model under this profile, not each case's own; repeatable, also with --runtime",
    )
    add("--test262", type=Path, metavar="DIR", help="run this checkout's async tests on the model")
    add("--whole", action="store_true", help="with --test262: run every directory")
    add("--all", action="store_true", help="show the cases that pass too")
    add("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    add("--html", type=Path, metavar="FILE", help="write one self-contained page")
    options.add_last_good(parser)
    Known.add_arguments(parser)
    options.add_runtime_settings(parser)
    options.add_transform(parser)
    options.add_trust(parser)
    options.add_limits(parser)


def main(arguments: Namespace) -> Exit:
    if arguments.transform and not arguments.runtime:
        arguments.runtime = ["node"]
    if not arguments.runtime and (arguments.update_known or arguments.preload or arguments.compare):
        raise TickwiseError("--update-known, --preload and --compare need a --runtime")
    if arguments.last_good and len(arguments.runtime) != 1:
        raise TickwiseError("--last-good needs one --runtime")
    if arguments.whole and not arguments.test262:
        raise TickwiseError("--whole needs --test262")
    for report in filter(None, (arguments.junit, arguments.html)):
        report.parent.mkdir(parents=True, exist_ok=True)
    matrix = _run_test262(arguments) if arguments.test262 else _run_cases(arguments)
    if arguments.json:
        print_json(reports.to_json(matrix))
    else:
        print_matrix(console(), matrix, every_row=arguments.all)
    if arguments.junit:
        replace_file(arguments.junit, reports.to_junit(matrix))
    if arguments.html:
        replace_file(arguments.html, reports.to_html(matrix))

    counts = matrix.counts()
    if counts["skipped"] == sum(counts.values()):
        note("tickwise: every case was skipped")
        return Exit.TROUBLE
    if counts["fixed"]:
        note("tickwise: --update-known takes fixed deviations out of the --known file")
    return Exit.FOUND if counts["failed"] or counts["fixed"] else Exit.OK


def _run_test262(arguments: Namespace) -> Matrix:
    if arguments.files or arguments.runtime or arguments.host:
        raise TickwiseError("--test262 runs on the model alone, with no PATH, --runtime or --host")
    checkout, limits = arguments.test262, options.limits(arguments)
    tests = test262.find_tests(checkout, whole=arguments.whole)
    results = _collect(
        "test262", (test262.run_test(checkout, test, limits) for test in tests), len(tests)
    )
    rows = [
        Row(str(test.relative_to(checkout / "test")), test, [result])
        for test, result in zip(tests, results, strict=True)
    ]
    return Matrix(["model"], rows)


def _run_cases(arguments: Namespace) -> Matrix:
    ours = (parts.CORPUS / folder for folder in _HOST_FOLDERS)
    cases = find_cases(arguments.files or filter(Path.is_dir, ours))
    known, limits = Known.from_arguments(arguments), options.limits(arguments)
    checkers = [
        _checker(runtimes.Stack(name, arguments.preload, arguments.transform), arguments)
        for name in dict.fromkeys(arguments.runtime)
    ]
    columns: dict[str, list[Result]] = {}
    for host in arguments.host or [None] * (not checkers):
        title = f"model {host}" if host else "model"
        results = (
            check_on_model(case, api.find_profile(host or case.newest_host), limits)
            for case in cases
        )
        columns[title] = _collect(title, results, len(cases))
    for checker in checkers:
        info = checker.info
        title = f"{info.name} ({info.executable})" if info.name in columns else info.name
        plain = _collect(title, checker.check(cases), len(cases))
        columns[title] = _apply(known, checker, cases, plain, update=arguments.update_known)
        if arguments.last_good:
            last_good = _checker(checker.stack.last_good(arguments.last_good), arguments)
            runtimes.require_same_kind(info, last_good.info)
            before = _collect("last good", last_good.check(cases), len(cases))
            columns[title] = [
                since_last_good(case, now, earlier, (checker, last_good), known)
                for case, now, earlier in zip(cases, plain, before, strict=True)
            ]
    if arguments.update_known:
        known.save()
    rows = [
        Row(case.name, case.path, results, case)
        for case, *results in zip(cases, *columns.values(), strict=True)
    ]
    return Matrix(list(columns), rows)


def _checker(stack: runtimes.Stack, arguments: Namespace) -> RuntimeChecker:
    return RuntimeChecker(
        stack,
        arguments.timeout,
        options.limits(arguments),
        confined=not arguments.trust,
        compared=options.compared(arguments.compare),
    )


def _apply(
    known: Known, checker: RuntimeChecker, cases: list[Case], plain: list[Result], *, update: bool
) -> list[Result]:
    def results() -> dict[str, Result]:
        pairs = zip(cases, plain, strict=True)
        return {case.name: with_known(result, case, checker.build, known) for case, result in pairs}

    if update:
        before = results().items()
        known.withdraw(checker.build, [name for name, one in before if one.status == "fixed"])
        failures = {name: f"It {one.reason}" for name, one in before if one.status == "failed"}
        known.accept_cases(checker.build, failures)
    return list(results().values())


def _collect(title: str, results: Iterable[Result], total: int) -> list[Result]:
    errors = console(stderr=True)
    quiet = not errors.is_terminal
    return list(track(results, title, total, console=errors, transient=True, disable=quiet))
