"""Says what a finding breaks, and whom to suspect of it."""

from functools import cached_property
from typing import Literal

from tickwise._native import Limits, OracleError, Profile
from tickwise.errors import TickwiseError
from tickwise.fuzzing.findings import Stored, Triage, is_of_switch, pinned_profile, source_of
from tickwise.fuzzing.replaying import RUNS_TO_DECIDE, Recipe, list_orders, output_of, replay
from tickwise.fuzzing.rules import broken_rule
from tickwise.fuzzing.target import Target, plain_startup
from tickwise.views.documents import difference_json

_MOST_ORDERS = 8
_RUNS_ON_A_SCHEDULE = 2

type _Suspicion = tuple[Literal["runtime", "model", "unclear"], str]


class Reference:
    """A second opinion, started with none of the settings of the runtime under test."""

    def __init__(self, runtime: str | None, tested: Target) -> None:
        self._runtime = runtime or (None if tested.info.is_browser else "node")
        self._startup = plain_startup(tested.startup["timeout"])
        if runtime:  # a wrong name should not wait for the first finding
            self.target = Target(runtime, self._startup)

    @cached_property
    def target(self) -> Target | None:
        return Target(self._runtime, self._startup) if self._runtime else None

    def triage(self, finding: Stored) -> Triage:
        source, profile = source_of(finding), pinned_profile(finding)
        orders, complete = list_orders(source, profile)
        runs = (order.run for order in orders if output_of(order) == finding["expected"])
        rule = broken_rule(finding, source.compile(profile, Limits()), next(runs, None), profile)
        suspect, reason = self._suspect(finding, profile)
        return {
            "suspect": suspect,
            "reason": reason,
            "rule": finding.get("explanation") or rule.text,
            "rule_source": "" if is_of_switch(finding) else rule.source,
            "permitted": list(map(output_of, orders[:_MOST_ORDERS])),
            "permitted_complete": complete and len(orders) <= _MOST_ORDERS,
        }

    def _suspect(self, finding: Stored, profile: Profile) -> _Suspicion:
        if finding["flaky"]:
            return "unclear", "No fresh process showed it."
        if is_of_switch(finding):
            return "unclear", "Either the runtime has regressed, or it has changed on purpose."
        try:
            return self._ask(finding, profile)
        except (TickwiseError, OracleError) as error:  # which is no reason to end a night's run
            return "unclear", f"The reference does not run: {error}."

    def _ask(self, finding: Stored, profile: Profile) -> _Suspicion:
        if self.target is None:
            return "unclear", "There is no reference; --reference names one."
        reference = f"The reference, {self.target.info.name},"
        is_steered = finding["schedule"] is not None and self.target.info.has_controlled_clock
        runs = _RUNS_ON_A_SCHEDULE if is_steered else RUNS_TO_DECIDE
        opinion = replay(Recipe.of(finding), self.target.oracle, profile, runs)
        if opinion.present is False:
            return "runtime", f"{reference} sides with the model."
        if opinion.difference is None:
            return "unclear", f"{reference} cannot tell: {opinion.reason}."
        theirs, ours = difference_json(opinion.difference)["observed"], finding["observed"]
        if {**theirs, "stderr": ""} == {**ours, "stderr": ""}:
            return "model", f"{reference} sides with the runtime: the model is wrong, or both are."
        return "unclear", f"{reference} differs from both the model and the runtime."
