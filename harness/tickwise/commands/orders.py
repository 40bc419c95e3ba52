"""List every order in which a program may print.

The first order is that of the ideal schedule, where code takes no time. Each other
order comes with the least total stall that brings it about, and with the two
callbacks that race. On a browser host, the order that Chromium and Firefox each usually
give is marked.

Exits 0 if the list is complete, however long; 1 if an order never ends or the runtime
does not reproduce one; 2 if the list is cut short or the program is unsupported.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tickwise import api, options
from tickwise._native import Comparison, headline
from tickwise.errors import Exit, TickwiseError
from tickwise.terminal import console, note, print_json
from tickwise.views.documents import difference_json, runtime_json
from tickwise.views.runs import exit_status, read_document


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="JavaScript or TypeScript")
    options.add_jitter(parser)
    parser.add_argument(
        "--confirm",
        action="store_true",
        help="replay each order on the real runtime, which runs the program with your rights",
    )
    options.add_module(parser)
    options.add_host(parser)
    options.add_node_flags(parser)
    options.add_paints(parser)
    options.add_runtime(parser)
    options.add_runtime_settings(parser)
    options.add_limits(parser)


def main(arguments: Namespace) -> Exit:
    source = options.source(arguments, arguments.file)
    limits = options.limits(arguments)
    if arguments.confirm and arguments.paints:
        raise TickwiseError("--confirm cannot see what a browser paints; leave out --paints")
    referee = options.referee(arguments) if arguments.confirm else None
    profile = referee.profile if referee else options.profile(arguments)
    profile = options.with_paints(arguments, profile)
    subject = api.subject(source, profile, limits)
    listing = subject.list_orders(arguments.jitter, trace=True)
    orders = listing.orders
    replays: list[Comparison | None] = (
        [*referee.confirm(source, orders)] if referee else [None] * len(orders)
    )

    if arguments.json:
        document = read_document(subject.orders_document(listing, arguments.jitter), source.name)
        document["runtime"] = runtime_json(referee.runtime) if referee else None
        for order, replay in zip(document["orders"], replays, strict=True):
            order.update(_replay_json(replay) if replay else {})
        print_json(document)
    elif any(order.run.output.text or not order.run.problem for order in orders):
        from tickwise.views.orders import print_orders

        screen = console()
        screen.out(f"{source.name}: {headline(listing, profile, arguments.jitter)}")
        runtime = referee.runtime.name if referee else ""
        print_orders(screen, orders, subject.captions(listing), replays, runtime)

    for remark in subject.remarks(listing):
        note(remark)
    if listing.incomplete:
        return Exit.TROUBLE
    if any(replay and replay.result == "differs" for replay in replays):
        return Exit.FOUND
    return max(exit_status(order.run) for order in orders)


def _replay_json(replay: Comparison) -> dict[str, object]:
    if replay.result == "differs":
        return {"confirmed": False, "observed": difference_json(replay)["observed"]}
    return {"confirmed": True} if replay.result == "agrees" else {"reason": replay.reason}
