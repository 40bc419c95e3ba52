"""Runs a finding again in fresh processes, often enough to tell whether it is there."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from tickwise import api
from tickwise._native import (
    Compared,
    Comparer,
    Comparison,
    Goal,
    Job,
    Limits,
    Oracle,
    Order,
    Profile,
    Trial,
)
from tickwise.fuzzing.findings import Finding, Repetition, source_of
from tickwise.source import Source
from tickwise.views.differences import SYMPTOMS
from tickwise.views.documents import Expected, ScheduleDocument, read_schedule

# A difference that shows in one run of four escapes this many once in 300 times.
RUNS_TO_DECIDE = 20
_RUNS_AT_ONCE = 4
_MOST_WARM_TURNS = 4096
_PATHS_FOR_LISTING = 5_000
_OF_OUTPUT = {"order", "lines"}


class Recipe(NamedTuple):
    """How to make a difference show."""

    source: Source
    check: str
    schedule: ScheduleDocument | None
    symptom: str | None = None  # None: any
    expected: Expected | None = None
    warm_up: Sequence[Repetition] = ()
    compared: Compared = Compared.ORDER
    is_refusal: bool = False  # by a transform

    @classmethod
    def of(cls, finding: Finding, compared: Compared = Compared.ORDER) -> Self:
        fields = finding["check"], finding["schedule"], finding["symptom"], finding["expected"]
        return cls(
            source_of(finding),
            *fields,
            finding.get("warm_up", ()),
            compared,
            finding["observed"]["ending"] == "untransformed",
        )

    def is_alike(self, seen: Comparison) -> bool:
        """An old build that lacks something and throws is not one that has the bug."""
        if self.is_refusal:
            return seen.result == "untransformed"
        same = self.symptom in {None, seen.symptom} or {self.symptom, seen.symptom} <= _OF_OUTPUT
        return seen.result == "differs" and same


class Replay(NamedTuple):
    present: bool | None  # None: it cannot be told
    runs: int
    reason: str = ""  # why not
    difference: Comparison | None = None


def replay(recipe: Recipe, oracle: Oracle, profile: Profile, runs: int = RUNS_TO_DECIDE) -> Replay:
    """Present at the first run that shows it, and absent if every run agrees with the model."""
    if profile.is_browser != oracle.info.is_browser:
        return Replay(None, 0, f"{oracle.info.name} is no runtime for the host {profile.name}")
    comparer = Comparer(oracle, profile, Limits(), recipe.compared)
    trial = _trial(recipe, profile, steered=comparer.follows_schedules)
    if recipe.warm_up and not oracle.info.has_worker:
        return Replay(None, 0, "it needs several programs in one process, which takes --trust")
    if recipe.warm_up:
        return _replay_warm(recipe, comparer, trial, runs)
    made = 0
    odd: Comparison | None = None
    while made < runs:
        batch = comparer.repeat(trial, min(_RUNS_AT_ONCE if made else 1, runs - made))
        made += len(batch)
        if shown := next(filter(recipe.is_alike, batch), None):
            return Replay(True, made, difference=shown)
        others = [seen for seen in batch if seen.result != "agrees"]
        odd = odd or next(iter(others), None)
        if len(others) == _RUNS_AT_ONCE:  # each may have taken the whole timeout
            break
    if odd is None:
        return Replay(False, made)
    if odd.result == "differs":
        return Replay(None, made, f"it differs in another way: it {SYMPTOMS[odd.symptom]}", odd)
    return Replay(None, made, odd.reason)


def _replay_warm(recipe: Recipe, comparer: Comparer, trial: Trial, runs: int) -> Replay:
    jobs = []
    for one in recipe.warm_up:
        schedule = one["schedule"] and read_schedule(one["schedule"])
        jobs += [Job(one["source"], Goal[one["goal"].upper()], schedule)] * one["times"]
    # A fault that comes by chance need not keep to its turn.
    turns = comparer.repeat_after(jobs, trial, min(runs * len(jobs), _MOST_WARM_TURNS))
    shown = next(filter(recipe.is_alike, turns), None)
    return Replay(shown is not None, len(turns), difference=shown)


def list_orders(source: Source, profile: Profile) -> tuple[list[Order], bool]:
    """The orders with their traces, and whether they are all."""
    limits = Limits(paths=_PATHS_FOR_LISTING)
    listing = api.orders(source, host=profile, jitter_ms=None, limits=limits, trace=True)
    return listing.orders, listing.incomplete is None


def output_of(order: Order) -> Expected:
    return {"lines": order.run.output.lines, "exit_code": order.run.output.exit_code}


def _trial(recipe: Recipe, profile: Profile, *, steered: bool) -> Trial:
    """Today's model predicts, so that a finding also goes away when the model is put right."""
    program = recipe.source.compile(profile, Limits())
    predicted = api.run(recipe.source, host=profile)
    exact = recipe.check in {"ideal", "audit"}
    if recipe.check == "replay":
        for order in list_orders(recipe.source, profile)[0]:
            if recipe.expected and output_of(order).items() <= recipe.expected.items():
                predicted, exact = order.run, True
    schedule = recipe.schedule and read_schedule(recipe.schedule)
    return Trial(
        program, Job(recipe.source.text, program.goal, schedule), predicted, exact and steered
    )
