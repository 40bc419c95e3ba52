"""Explains several orders, and finds the steps at which they part."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from tickwise._native import Order
from tickwise.explaining.story import Step, Story, code_of

MOST_ORDERS = 32
_MOST_STEPS_IN_ALL = 20_000
# Orders differ in these long before it shows in what runs.
_PASSING_OF_TIME = {"phase", "wait", "busy-wait", "stall", "folded"}


class Branch(TypedDict):
    """One way to go on from a race. Orders and steps are numbered from 1."""

    order: int
    step: int  # in that order, the first after the race
    stall_ms: int
    action: str  # the first thing that happens on this branch alone
    code: str


@dataclass
class ExplainedOrder:
    number: int
    order: Order
    story: Story
    races: dict[int, list[Branch]] = field(default_factory=dict)  # by the step that they follow


def explain_orders(
    orders: Sequence[Order], chosen: int, story_of: Callable[[Order], Story]
) -> list[ExplainedOrder]:
    """The chosen order, and as many others as are worth keeping, the likeliest first."""
    explanations = [ExplainedOrder(chosen, orders[chosen - 1], story_of(orders[chosen - 1]))]
    for number, order in enumerate(orders, 1):
        steps = sum(len(explained.story["steps"]) for explained in explanations)
        if len(explanations) == MOST_ORDERS or steps > _MOST_STEPS_IN_ALL:
            break
        if number != chosen:
            explanations.append(ExplainedOrder(number, order, story_of(order)))
    explanations.sort(key=lambda explained: explained.number)
    _find_races(explanations)
    return explanations


def _find_races(explanations: list[ExplainedOrder]) -> None:
    events = {
        explained.number: [
            (number, step)
            for number, step in enumerate(explained.story["steps"], 1)
            if step["type"] not in _PASSING_OF_TIME
        ]
        for explained in explanations
    }
    text_varies = any(explained.order.run.variable_spans for explained in explanations)

    def last_shared_step(explained: ExplainedOrder, shared: int) -> int:
        return events[explained.number][shared - 1][0]

    def branch(explained: ExplainedOrder, shared: int) -> Branch:
        step = events[explained.number][shared][1]
        return {
            "order": explained.number,
            "step": last_shared_step(explained, shared) + 1,
            "stall_ms": explained.order.stall_ms,
            "action": step["action"],
            "code": code_of(step),
        }

    # Each entry is some orders, and how many events they have in common.
    alike = [(explanations, 1)]
    while alike:
        group, shared = alike.pop()
        sides: defaultdict[Hashable, list[ExplainedOrder]] = defaultdict(list)
        for explained in group:
            if shared < len(events[explained.number]):
                sides[_identity(events[explained.number][shared][1], text_varies)].append(explained)
        alike += [(side, shared + 1) for side in sides.values() if len(side) > 1]
        if len(sides) < 2:
            continue
        for side in sides.values():
            for explained in side:
                explained.races[last_shared_step(explained, shared)] = [
                    branch(explained if other is side else other[0], shared)
                    for other in sides.values()
                ]


def _identity(step: Step, text_varies: bool) -> Hashable:
    text = None if text_varies else step["code"]
    return step["type"], step["action"], step["task"], step["subject"], step["line"], text


def stall_needed(stall_ms: int) -> str:
    return f"needs a stall of {stall_ms} ms" if stall_ms else "needs no stall"
