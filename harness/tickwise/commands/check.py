"""Verify the outputs that books, articles and examples claim.

Reads Markdown, MDX, HTML, AsciiDoc, plain text, JavaScript and TypeScript, finds what the
text says that each snippet prints, and holds that against every permitted order. Before it
accuses, it repeats the run on real Node, with no files, network, processes or environment.

Exits 0 if no claim fails; 1 if one does; 2 if a file cannot be read.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tickwise import options, teaching
from tickwise.errors import Exit, TickwiseError
from tickwise.terminal import note, print_json


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", type=Path, nargs="+", metavar="PATH", help="a file, or a folder to search")
    add(
        "--format",
        choices=("text", "json", "sarif", "github"),
        default="text",
        help="(default: text)",
    )
    add("--verbose", action="store_true", help="also list what holds and what is unchecked")
    add("--fix", action="store_true", help="rewrite wrong output blocks")
    add("--baseline", type=Path, metavar="FILE", help="accept the failures that FILE records")
    add("--update-baseline", action="store_true", help="record today's verdicts in that file")
    add("--settings", type=Path, metavar="FILE", help="(default: the nearest tickwise.toml)")
    add("--host", help="the host that the material is about, whatever its settings say")
    add("--runtime", default="node", help="the Node that confirms (default: the one on PATH)")
    add("--no-confirm", action="store_true", help="run nothing on a real runtime")
    options.add_jitter(parser)


def main(arguments: Namespace) -> Exit:
    from tickwise.teaching import view
    from tickwise.teaching.baseline import apply_baseline, write_baseline
    from tickwise.teaching.fixing import fix

    if arguments.update_baseline and not arguments.baseline:
        raise TickwiseError("--update-baseline needs --baseline FILE")
    if arguments.update_baseline and arguments.fix:
        raise TickwiseError("run --fix first, and --update-baseline after it")
    report = teaching.check(
        *arguments.paths,
        settings=arguments.settings,
        host=arguments.host,
        jitter_ms=arguments.jitter,
        runtime=None if arguments.no_confirm else arguments.runtime,
    )
    if arguments.update_baseline:
        write_baseline(report, arguments.baseline)
    if arguments.baseline:
        apply_baseline(report, arguments.baseline)
    if arguments.fix:
        fix(report)

    if arguments.json or arguments.format == "json":
        print_json(view.report_json(report))
    elif arguments.format == "sarif":
        print_json(view.report_sarif(report))
    else:
        from tickwise.views.lines import printable

        is_text = arguments.format == "text"
        lines = (
            view.text_lines(report, verbose=arguments.verbose)
            if is_text
            else view.github_lines(report)
        )
        print("\n".join(map(printable, lines)))
    for error in report.errors:
        note(f"tickwise: {error}")
    return Exit.TROUBLE if report.errors else Exit.FOUND if report.failures else Exit.OK
