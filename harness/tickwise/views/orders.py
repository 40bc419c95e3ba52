"""The permitted orders of a program, for people."""

from collections.abc import Sequence

from rich.console import Console

from tickwise._native import Caption, Comparison, Order
from tickwise.terminal import plural
from tickwise.views.differences import print_difference
from tickwise.views.documents import difference_json
from tickwise.views.lines import printable, shared_ends

_MOST_LINES = 200


def print_orders(
    console: Console,
    orders: Sequence[Order],
    captions: Sequence[Caption],
    replays: Sequence[Comparison | None],
    runtime: str,
) -> None:
    outputs = [order.run.output.lines for order in orders]
    head, tail = shared_ends(outputs) if len(orders) > 1 else (0, 0)
    if head:
        _heading(console, "Every order starts with")
        _print_lines(console, outputs[0][:head], style="dim")
    show_errors = len({order.run.own_errors for order in orders}) > 1
    for index, (order, caption, replay) in enumerate(zip(orders, captions, replays, strict=True)):
        confirmation = f", {_confirmation(replay, runtime)}" if replay else ""
        _heading(console, f"Order {index + 1}: {caption.facts}{confirmation}")
        if caption.race:
            console.print(f"  {caption.race}", style="yellow", soft_wrap=True)
        _print_lines(console, outputs[index][head : len(outputs[index]) - tail])
        if show_errors:
            console.out("  on standard error:", style="dim")
            _print_lines(console, order.run.own_errors.splitlines())
        if replay and replay.result == "differs":
            print_difference(console, runtime, difference_json(replay))
    if tail:
        _heading(console, "Every order ends with")
        _print_lines(console, outputs[0][-tail:], style="dim")


def _heading(console: Console, text: str) -> None:
    console.print(f"\n{text}", style="bold", soft_wrap=True)


def _print_lines(console: Console, lines: Sequence[str], style: str = "") -> None:
    text = "\n".join(f"  │ {printable(line)}" for line in lines[:_MOST_LINES])
    console.out(text or "  (no lines)", style=style)
    if len(lines) > _MOST_LINES:
        console.out(f"  ({plural(len(lines) - _MOST_LINES, 'more line')}, which --json lists)")


def _confirmation(replay: Comparison, runtime: str) -> str:
    if replay.result == "agrees":
        return f"confirmed on {runtime}"
    if replay.result == "differs":
        return f"NOT reproduced on {runtime}"
    return f"unconfirmed ({replay.reason})"
