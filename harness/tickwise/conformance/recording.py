"""Makes cases: the model lists the orders, and a real runtime has to confirm them."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tickwise import api
from tickwise._native import Goal, Limits, RuntimeInfo
from tickwise.conformance.cases import Case, Outcome, host_family, version_numbers
from tickwise.conformance.on_model import list_every_order, outcome_of, why_incomplete, with_flags
from tickwise.conformance.on_runtime import RuntimeChecker
from tickwise.conformance.results import Result
from tickwise.errors import TickwiseError
from tickwise.files import read_text
from tickwise.source import Source


class Recording(NamedTuple):
    case: Case
    refusal: str | None = None
    thread_races: tuple[Outcome, ...] = ()  # allowed on the model's word, as no replay forces them


def draft(source: Source, path: Path, host: str, reference: RuntimeInfo, limits: Limits) -> Case:
    """A case with no orders yet. A finding's record, beside its program, adds what went wrong."""
    is_module = source.compile(api.find_profile(host), limits).goal == Goal.MODULE
    description = f"Every order in which {path.name} may print."
    case = Case(path, read_text(path), description, host, is_module, allowed=())
    record = path.with_suffix(".json")
    return _with_finding(case, record, reference) if record.is_file() else case


def _with_finding(case: Case, path: Path, reference: RuntimeInfo) -> Case:
    try:
        record = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise TickwiseError(f"{path}:{error.lineno}: invalid JSON: {error.msg}") from error
    match record:
        case {
            "cause": str(cause),
            "runtime": {"kind": str(kind), "version": str(version)},
            "observed": {"lines": list(lines), "exit_code": int(code), "ending": str(ending)},
        }:
            case = replace(case, description=f"Found by fuzzing {kind} {version} ({cause}).")
            if ending != "exited":
                return case
            observed = Outcome(tuple(map(str, lines)), code)
            is_plain = not record.get("preload") and not record.get("transform")
            if (kind, version) == (reference.kind, reference.version) and is_plain:
                return replace(case, allowed=(observed,))  # so the model has to list it
            runtime = f"{kind} {version}" + " with a preloaded file" * bool(record.get("preload"))
            runtime += " behind a transform" * bool(record.get("transform"))
            return replace(case, forbidden={observed: f"This is the deviation of {runtime}."})
        case _:
            return case  # some other file that has the program's name


def record(
    cases: Sequence[Case], checker: RuntimeChecker, limits: Limits, *, drop_lost: bool = False
) -> Iterator[Recording]:
    """Each case with the orders that the model lists now, or why that would be wrong."""
    dated = (_dated(case, checker.info, limits) for case in cases)
    listed = [_list(case, limits, drop_lost=drop_lost) for case in dated]
    results = checker.check([one.case for one in listed if not one.refusal])
    for one in listed:
        yield one if one.refusal else _confirm(one, next(results), checker.info.name)


def _dated(case: Case, runtime: RuntimeInfo, limits: Limits) -> Case:
    """A case that an older Node of the newest major version confirms may end before the newest."""
    major, _, minor = runtime.profile.rules.partition("@")[2].partition(".")
    newest = version_numbers(api.find_profile("node").rules)
    if case.host != "node" or case.until or major != str(newest[0]):
        return case

    def orders_on(version: int) -> set[Outcome]:
        profile = with_flags(case, api.find_profile(f"node@{major}.{version}"))
        orders = list_every_order(case, profile, limits).orders if profile else []
        return {outcome_of(order.run) for order in orders}

    own = orders_on(int(minor))
    if own == orders_on(newest[1]):
        return case
    last = next(version for version in count(int(minor)) if orders_on(version + 1) != own)
    return replace(case, until=f"{major}.{last}")


def _list(case: Case, limits: Limits, *, drop_lost: bool) -> Recording:
    profile = with_flags(case, api.find_profile(case.newest_host))
    if profile is None:
        return Recording(case)
    listing = list_every_order(case, profile, limits)
    if incomplete := why_incomplete(case, listing):
        return Recording(case, incomplete)
    if any(order.run.variable_spans or order.run.variable_order for order in listing.orders):
        return Recording(case, "what it prints depends on a clock's value or a random number")
    orders = {outcome_of(order.run): order.schedule for order in listing.orders}
    for order in case.allowed:
        if order not in orders and not drop_lost:
            return Recording(case, f"the model does not list {order}, which a runtime has printed")
    for order in case.forbidden:
        if order in orders:
            return Recording(case, f"the model lists {order}, which is forbidden")
    is_steered = host_family(case.host) != "browser"
    races = tuple(order for order, plan in orders.items() if plan.reorders_jobs or not is_steered)
    unchanged = set(orders) == set(case.allowed)
    return Recording(case if unchanged else replace(case, allowed=tuple(orders)), None, races)


def _confirm(recording: Recording, result: Result, runtime: str) -> Recording:
    if result.status == "skipped":
        return recording._replace(refusal=f"{runtime} cannot confirm it: it {result.reason}")
    if result.status != "passed":
        return recording._replace(refusal=f"{runtime} {result.reason}")
    unseen = tuple(order for order in recording.case.allowed if order not in result.observed)
    for order in unseen:
        if order not in recording.thread_races:
            return recording._replace(refusal=f"{runtime} could not be made to print {order}")
    return recording._replace(thread_races=unseen)
