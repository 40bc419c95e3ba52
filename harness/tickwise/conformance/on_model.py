"""Holds the model to a case."""

from tickwise import api
from tickwise._native import Goal, Limits, Listing, Output, Profile, Run, judge
from tickwise.conformance.cases import Case, Outcome, host_family
from tickwise.conformance.results import Result
from tickwise.problems import describe
from tickwise.source import Source


def source_of(case: Case) -> Source:
    goal = Goal.MODULE if case.is_module else Goal.COMMONJS
    return Source(case.text, goal, case.path.suffix.lower().endswith("ts"), case.path.name)


def outcome_of(run: Run) -> Outcome:
    return Outcome(tuple(run.output.lines), None if run.problem else run.output.exit_code)


def can_host(profile: Profile, case: Case) -> bool:
    """Every host has the language."""
    return host_family(case.host) in {"es", host_family(profile.name)}


def with_flags(case: Case, profile: Profile) -> Profile | None:
    """None if the model lacks one of the case's flags."""
    for flag in case.flags:
        flagged = profile.with_node_flag(flag)
        if flagged is None:
            return None
        profile = flagged
    return profile


def list_every_order(case: Case, profile: Profile, limits: Limits) -> Listing:
    return api.orders(source_of(case), host=profile, jitter_ms=None, limits=limits)


def why_incomplete(case: Case, listing: Listing) -> str | None:
    problems = [order.run.problem for order in listing.orders if order.run.status != "endless"]
    problem = next(filter(None, [listing.incomplete, *problems]), None)
    return describe(case.path.name, problem) if problem else None


def check_on_model(case: Case, profile: Profile, limits: Limits) -> Result:
    if not can_host(profile, case):
        return Result("skipped", f"needs the host {case.host}")
    if profile.is_browser and case.host not in {"es", profile.name}:
        return Result("skipped", f"needs the host {case.host}")
    if reason := case.why_not_of(profile.rules):
        return Result("skipped", reason)
    flagged = with_flags(case, profile)
    if flagged is None:
        return Result("skipped", f"the model of {profile.name} lacks {' '.join(case.flags)}")
    listing = list_every_order(case, flagged, limits)
    listed = tuple(outcome_of(order.run) for order in listing.orders)
    faults = [why_incomplete(case, listing)]
    faults += [
        f"lists {order}, which is not allowed" for order in listed if order not in case.allowed
    ]
    faults += [f"does not list {order}" for order in case.allowed if order not in listed]
    fault = next(filter(None, faults), None) or _misjudgement(case, flagged, limits)
    return Result("failed" if fault else "passed", fault or "", listed)


def _misjudgement(case: Case, profile: Profile, limits: Limits) -> str | None:
    """Judging is a search of its own, which could be wrong where listing is right."""
    program = source_of(case).compile(profile, limits)
    for order in (*case.allowed, *case.forbidden):
        if order.exit_code is None:
            continue  # An observed output has always ended.
        output = Output("".join(f"{line}\n" for line in order.lines), order.exit_code)
        verdict = judge(program, profile, output, limits).verdict
        if verdict != ("permitted" if order in case.allowed else "forbidden"):
            return f"judges {order} {verdict}"
    return None
