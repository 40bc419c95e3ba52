"""Show why each line printed when it did.

Goes through one order of a program step by step: the running line, the call stack,
every queue, the clock, the phase of the loop, who queued each callback and the rule
that made it next. The jobs that run none of the program's code are shown too.

Prints a table, or a Mermaid sequence diagram, or writes a page that steps through
the orders by keyboard and takes either branch at a race.

Exits 0 if the order finishes; 1 if it provably never ends; 2 on a syntax error, a
feature that the model lacks, or a limit. The steps up to there are still shown.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import cast

from tickwise import api, options
from tickwise._native import DEFAULT_MOST_STEPS, Explainer, count_of_orders, stall_needed
from tickwise.errors import Exit, TickwiseError
from tickwise.explaining.story import Story
from tickwise.source import Source
from tickwise.terminal import console, note, plural, print_json
from tickwise.views.runs import exit_status, read_document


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
        type=options.count,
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
    profile = options.with_paints(arguments, options.profile(arguments))
    subject = api.subject(source, profile, options.limits(arguments))
    explainer = Explainer(subject, arguments.order, arguments.jitter, arguments.first)
    story = cast(Story, read_document(explainer.document(), source.name))
    if arguments.html:
        from tickwise.explaining.page import to_page

        data = read_document(explainer.stepper_data(), source.name)
        arguments.html.write_text(to_page(source, data), encoding="utf-8")
        note(f"{arguments.html}: written, with {plural(len(data['orders']), 'order')}")
    _print(arguments, story, count_of_orders(explainer.listing))

    notes = subject.remarks(explainer.chosen.run)
    if story["cut"]:
        notes.append(f"{source.name}: cut after {plural(arguments.first, 'step')}; see --first")
    for remark in notes + explainer.caveats():
        note(remark)
    return exit_status(explainer.chosen.run)


def _print(arguments: Namespace, story: Story, found: str) -> None:
    diagram = None
    if arguments.mermaid:
        from tickwise.explaining.mermaid import to_mermaid

        diagram = to_mermaid(story)
    if arguments.json:
        print_json({**story, "mermaid": diagram})
    elif diagram:
        print(diagram, end="")
    elif not arguments.html:
        from tickwise.explaining.table import to_table

        screen = console(is_for_prose=True)
        which = f"this is order {story['order']}, which {stall_needed(story['stall_ms'])}"
        screen.out(f"{story['file']}: {found} on {story['host']}; {which}\n")
        screen.print(to_table(story, screen.width))
