"""Show why each line printed when it did.

Goes through one order of a program step by step: the running line, the call stack,
every queue, the clock, the phase of the loop, who queued each callback and the rule
that made it next. The jobs that run none of the program's code are shown too.

Prints a table, or a Mermaid sequence diagram, or writes a page that steps through
the orders by keyboard and takes either branch at a race.

Exits 0 if the order finishes; 1 if it provably never ends; 2 on a syntax error, a
feature that the model lacks, or a limit. The steps up to there are still shown.
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from tickwise import _native, options
from tickwise._native import DEFAULT_MOST_STEPS, Listing
from tickwise.errors import Exit, TickwiseError
from tickwise.explaining.branches import ExplainedOrder, explain_orders, stall_needed
from tickwise.problems import describe
from tickwise.source import Source
from tickwise.terminal import console, note, plural, print_json
from tickwise.views.runs import exit_status, remarks, run_json

_FORMAT_VERSION = 1
_MOST_STEPS = 50_000


def _steps(text: str) -> int:
    if (steps := options.count(text)) > _MOST_STEPS:
        raise ArgumentTypeError(f"at most {_MOST_STEPS:,} steps can be shown")
    return steps


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="JavaScript or TypeScript; or PAGE:LINE, for the snippet at that line of an article",
    )
    parser.add_argument(
        "--order",
        type=options.count,
        default=1,
        metavar="N",
        help="which order, as `tickwise orders` numbers them (default: the ideal one)",
    )
    options.add_jitter(parser)
    parser.add_argument("--html", type=Path, metavar="OUT", help="write a page that steps")
    parser.add_argument("--mermaid", action="store_true", help="print a sequence diagram")
    parser.add_argument(
        "--first",
        type=_steps,
        default=DEFAULT_MOST_STEPS,
        metavar="N",
        help="show at most this many steps (default: %(default)s)",
    )
    options.add_model_flags(parser)


def _source(arguments: Namespace) -> Source:
    page, _, line = str(arguments.file).rpartition(":")
    if not (page and line.isdecimal()) or arguments.file.exists():
        return options.source(arguments, arguments.file)
    from tickwise.teaching.checker import stage_at

    arguments.file = Path(page)
    stage = stage_at(arguments.file, int(line))
    if not arguments.host and not arguments.runtime:
        arguments.host = stage.host
    source = stage.plain()._replace(name=page)
    return source.as_module() if arguments.module else source


def main(arguments: Namespace) -> Exit:
    source = _source(arguments)
    if arguments.html and arguments.html.exists() and arguments.html.samefile(arguments.file):
        raise TickwiseError(f"--html would overwrite the program, {source.name}")
    limits = options.limits(arguments)
    profile = options.with_paints(arguments, options.profile(arguments))
    program = source.compile(profile, limits)
    if program.problem:
        raise TickwiseError(describe(source.name, program.problem))
    listing = _native.list_orders(program, profile, arguments.jitter, limits)
    if arguments.order > len(listing.orders):
        hint = "" if arguments.jitter is None else "; a larger --jitter may give more"
        raise TickwiseError(f"{source.name} has {_found(listing)}, not {arguments.order}{hint}")

    explanations = explain_orders(
        listing.orders,
        arguments.order,
        lambda order: _native.explain(program, profile, order.schedule, limits, arguments.first),
    )
    chosen = next(explained for explained in explanations if explained.number == arguments.order)
    if arguments.html:
        from tickwise.explaining.page import to_page

        page = to_page(source, profile.name, explanations, chosen.number, _found(listing))
        arguments.html.write_text(page, encoding="utf-8")
        note(f"{arguments.html}: written, with {plural(len(explanations), 'order')}")
    _print(arguments, source, profile.name, listing, chosen)

    notes = remarks(source.name, chosen.order.run)
    if chosen.story["cut"]:
        notes.append(f"{source.name}: cut after {plural(arguments.first, 'step')}; see --first")
    if listing.incomplete and not chosen.order.run.problem:
        notes.append(f"{describe(source.name, listing.incomplete)} (orders may be missing)")
    for remark in notes:
        note(remark)
    return exit_status(chosen.order.run)


def _found(listing: Listing) -> str:
    return ("at least " if listing.incomplete else "") + plural(len(listing.orders), "order")


def _print(
    arguments: Namespace, source: Source, host: str, listing: Listing, chosen: ExplainedOrder
) -> None:
    diagram = None
    if arguments.mermaid:
        from tickwise.explaining.mermaid import to_mermaid

        diagram = to_mermaid(chosen)
    if arguments.json:
        document = {
            "version": _FORMAT_VERSION,
            "file": source.name,
            "host": host,
            "order": chosen.number,
            "orders": len(listing.orders),
            "complete": listing.incomplete is None,
            "stall_ms": chosen.order.stall_ms,
            **run_json(chosen.order.run),
            **chosen.story,
            "races": [{"after": step, "branches": ways} for step, ways in chosen.races.items()],
            "mermaid": diagram,
        }
        print_json(document)
    elif diagram:
        print(diagram, end="")
    elif not arguments.html:
        from tickwise.explaining.table import to_table

        screen = console()
        which = f"this is order {chosen.number}, which {stall_needed(chosen.order.stall_ms)}"
        screen.out(f"{source.name}: {_found(listing)} on {host}; {which}\n")
        screen.print(to_table(chosen, screen.width))
