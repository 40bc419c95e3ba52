"""Says what a finding breaks, and whom to suspect of it."""

from functools import cached_property
from typing import Literal

from tickwise._native import BrokenRule, Limits, OracleError, Profile, Termination, broken_rule
from tickwise.errors import TickwiseError
from tickwise.fuzzing.findings import Stored, Triage, is_of_switch, pinned_profile, source_of
from tickwise.fuzzing.replaying import RUNS_TO_DECIDE, Recipe, list_orders, output_of, replay
from tickwise.fuzzing.target import Target, plain_startup
from tickwise.views.documents import difference_json, prints_the_same

_MOST_ORDERS = 8
_RUNS_ON_A_SCHEDULE = 2

type _Suspicion = tuple[Literal["runtime", "transform", "model", "unclear"], str]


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
        rule = _broken_rule(finding, profile)
        suspect, reason = self._suspect(finding, profile)
        if (
            suspect == "runtime"
            and finding.get("transform")
            and finding["runtime"]["kind"] == "node"
        ):
            suspect = "transform"
        return {
            "suspect": suspect,
            "reason": reason,
            "rule": finding.get("explanation") or f"{rule.evidence} {rule.text}",
            "rule_source": rule.source,
            "rule_authority": rule.authority,
            "permitted": list(map(output_of, orders[:_MOST_ORDERS])),
            "permitted_complete": complete and len(orders) <= _MOST_ORDERS,
        }

    def _suspect(self, finding: Stored, profile: Profile) -> _Suspicion:
        if finding["flaky"]:
            return "unclear", "No fresh process showed it."
        if finding["observed"]["ending"] == "untransformed":
            return "transform", "The last good transform takes this program."
        if finding["observed"]["ending"] == "crashed":
            return "runtime", "No program may crash it, whatever the model expects."
        if finding.get("warm_up"):
            return "runtime", "A fresh process of the same build sides with the model."
        if is_of_switch(finding):
            return "unclear", "Either the runtime has regressed, or it has changed on purpose."
        before, expected = finding.get("on_last_good"), finding["expected"]
        if (
            before
            and before["ending"] == "exited"
            and (before["lines"], before["exit_code"]) == (expected["lines"], expected["exit_code"])
        ):
            return "runtime", "The last good build sides with the model."
        try:
            return self._ask(finding, profile)
        except (TickwiseError, OracleError) as error:  # which is no reason to end a night's run
            return "unclear", f"The reference does not run: {error}."

    def _ask(self, finding: Stored, profile: Profile) -> _Suspicion:
        if self.target is None:
            return "unclear", "There is no reference; --reference names one."
        reference = f"The reference, {self.target.info.name},"
        is_steered = finding["schedule"] is not None and self.target.info.replays_schedules
        runs = _RUNS_ON_A_SCHEDULE if is_steered else RUNS_TO_DECIDE
        opinion = replay(Recipe.of(finding), self.target.oracle, profile, runs)
        if opinion.present is False:
            return "runtime", f"{reference} sides with the model."
        own = self.target.info.profile
        is_other_version = own.rules != profile.rules and not own.is_browser
        if (
            is_other_version
            and replay(Recipe.of(finding), self.target.oracle, own, runs).present is False
        ):
            return "runtime", f"{reference} sides with the model under its own version's rules."
        if opinion.difference is None:
            return "unclear", f"{reference} cannot tell: {opinion.reason}."
        theirs, ours = difference_json(opinion.difference)["observed"], finding["observed"]
        if prints_the_same(theirs, ours):
            return "model", f"{reference} sides with the runtime: the model is wrong, or both are."
        return "unclear", f"{reference} differs from both the model and the runtime."


def _in_order_of(expected: list[str], observed: list[str]) -> list[str]:
    """So that the rule is about the line that changed, and not about an order that may differ."""
    rest, lines = list(observed), []
    for line in expected:
        if line not in rest:
            break
        rest.remove(line)
        lines.append(line)
    return lines + sorted(rest, key=expected.__contains__)


def _broken_rule(finding: Stored, profile: Profile) -> BrokenRule:
    expected, observed = finding["expected"], finding["observed"]
    endings = dict.fromkeys(("crashed", "untransformed"), Termination.CRASHED)
    endings["exited"] = Termination.EXITED
    lines = observed["lines"]
    if finding.get("compare") == "effects" and finding["symptom"] != "order":
        lines = _in_order_of(expected["lines"], lines)
    return broken_rule(
        source_of(finding).compile(profile, Limits()),
        profile,
        "".join(f"{line}\n" for line in expected["lines"]),
        expected["exit_code"],
        "".join(f"{line}\n" for line in lines),
        observed["exit_code"],
        endings.get(observed["ending"], Termination.HUNG),
    )
