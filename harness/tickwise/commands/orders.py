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

from tickwise import api, browsers, options
from tickwise._native import Comparison, Listing, Order, Race, Racer, find_races
from tickwise.errors import Exit, TickwiseError
from tickwise.problems import describe
from tickwise.terminal import console, note, plural, print_json
from tickwise.views.documents import difference_json, runtime_json, schedule_json
from tickwise.views.runs import exit_status, host_json, problem_json, remarks, run_json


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
    listing = api.orders(
        source, host=profile, jitter_ms=arguments.jitter, limits=limits, trace=True
    )
    orders = listing.orders
    races = find_races(source.compile(profile, limits), listing)
    usual = browsers.usual_in(source, profile, limits, orders)
    replays: list[Comparison | None] = (
        [*referee.confirm(source, orders)] if referee else [None] * len(orders)
    )

    if arguments.json:
        document = {
            "file": source.name,
            **host_json(profile),
            "runtime": runtime_json(referee.runtime) if referee else None,
            "jitter_ms": arguments.jitter,
            "complete": listing.incomplete is None,
            "problem": problem_json(listing.incomplete),
            "orders": list(map(_order_json, orders, races, replays, usual)),
        }
        print_json(document)
    elif any(order.run.output.text or not order.run.problem for order in orders):
        from tickwise.views.orders import print_orders

        screen = console()
        screen.out(f"{source.name}: {_headline(listing, profile.rules, arguments.jitter)}")
        print_orders(screen, orders, races, replays, usual, referee.runtime.name if referee else "")

    notes = [remark for order in orders for remark in remarks(source.name, order.run)]
    if listing.incomplete:
        notes.append(describe(source.name, listing.incomplete))
    for remark in dict.fromkeys(notes):
        note(remark)
    if listing.incomplete:
        return Exit.TROUBLE
    if any(replay and replay.result == "differs" for replay in replays):
        return Exit.FOUND
    return max(exit_status(order.run) for order in orders)


def _headline(listing: Listing, host: str, jitter_ms: int | None) -> str:
    found = ("at least " if listing.incomplete else "") + plural(len(listing.orders), "order")
    stalls = "any stalls" if jitter_ms is None else f"stalls of up to {jitter_ms} ms"
    return f"{found} on {host}, with {stalls}"


def _order_json(
    order: Order, race: Race | None, replay: Comparison | None, usual: list[str]
) -> dict[str, object]:
    document = run_json(order.run) | {
        "stall_ms": order.stall_ms,
        "schedule": schedule_json(order.schedule),
        "race": None,
        "usual": usual,
        "confirmed": {"agrees": True, "differs": False}.get(replay.result) if replay else None,
    }
    if race:
        document["race"] = {
            "rival": race.rival,
            "winner": race.winner and _racer_json(race.winner),
            "loser": race.loser and _racer_json(race.loser),
        }
    if replay and replay.result == "differs":
        document["observed"] = difference_json(replay)["observed"]
    elif replay and replay.result != "agrees":
        document["reason"] = replay.reason
    return document


def _racer_json(racer: Racer) -> dict[str, object]:
    place = {"line": racer.position.line, "column": racer.position.column}
    return {"kind": racer.kind, **place, "delay_ms": racer.delay_ms}
