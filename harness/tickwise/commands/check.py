"""Verify the outputs that books, articles and examples claim.

Reads Markdown, MDX, HTML, AsciiDoc, plain text, JavaScript and TypeScript, finds each claim
about what a snippet prints, gives or throws, and holds it against every permitted order.
Before it accuses, and where the model lacks something, it runs the snippet on real Node,
with no files, network, processes or environment.

Exits 0 if no claim fails; 1 if one does; 2 if a file or a folder cannot be read.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from tickwise import options
from tickwise.errors import Exit, TickwiseError
from tickwise.files import replace_file
from tickwise.terminal import note, print_json, say

if TYPE_CHECKING:
    from tickwise.teaching.verdicts import Report


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", type=Path, nargs="+", metavar="PATH", help="a file, or a folder to search")
    add(
        "--format",
        choices=("text", "json", "sarif", "github"),
        default="text",
        help="(default: text)",
    )
    add("--verbose", action="store_true", help="also list the claims that do not fail")
    add("--fix", action="store_true", help="rewrite wrong claims")
    add("--diff", action="store_true", help="with --fix: show the changes, and write nothing")
    add("--baseline", type=Path, metavar="FILE", help="accept the failures that FILE records")
    add("--update-baseline", action="store_true", help="record today's verdicts in that file")
    add("--settings", type=Path, metavar="FILE", help="(default: the nearest tickwise.toml)")
    add("--host", help="the host that the material is about, whatever its settings say")
    add("--runtime", default="node", help="the real Node (default: the one on PATH)")
    add("--no-confirm", action="store_true", help="run nothing on a real runtime")
    options.add_trust(parser)
    options.add_jitter(parser)


def main(arguments: Namespace) -> Exit:
    from tickwise.teaching import view
    from tickwise.teaching.baseline import apply_baseline, write_baseline
    from tickwise.teaching.checker import Checker
    from tickwise.teaching.fixing import fix

    if arguments.update_baseline and not arguments.baseline:
        raise TickwiseError("--update-baseline needs --baseline FILE")
    if arguments.update_baseline and arguments.fix:
        raise TickwiseError("run --fix first, and --update-baseline after it")
    if arguments.diff and (arguments.json or arguments.format != "text" or not arguments.fix):
        raise TickwiseError("--diff needs --fix, and prints only text")
    runtime = None if arguments.no_confirm else arguments.runtime
    checker = Checker(
        arguments.settings, arguments.host, arguments.jitter, runtime, arguments.trust
    )
    report = checker.check(arguments.paths)
    if arguments.update_baseline:
        write_baseline(report, arguments.baseline)
    if arguments.baseline:
        apply_baseline(report, arguments.baseline)
    status = Exit.FOUND if report.failures else Exit.OK

    if arguments.diff:
        summary = view.summary(report)
        for path, texts in fix(report, checker.check).items():
            say("".join(view.diff_lines(path, *texts)), end="")
        note(summary)
    else:
        if arguments.fix:
            for path, (_, text) in fix(report, checker.check).items():
                replace_file(path, text)
            status = Exit.FOUND if report.failures else Exit.OK
        _print(report, arguments)
    for error in report.errors:
        note(f"tickwise: {error}")
    return Exit.TROUBLE if report.errors else status


def _print(report: "Report", arguments: Namespace) -> None:
    from tickwise.teaching import view

    if arguments.json or arguments.format == "json":
        print_json(view.report_json(report))
    elif arguments.format == "sarif":
        print_json(view.report_sarif(report, verbose=arguments.verbose))
    elif arguments.format == "github":
        print("\n".join(view.github_lines(report, verbose=arguments.verbose)))
    else:
        say("\n".join(view.text_lines(report, verbose=arguments.verbose)))
