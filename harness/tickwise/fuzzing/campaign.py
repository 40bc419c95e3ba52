"""What a campaign knows, and how one more run changes it."""

from tickwise import options
from tickwise._native import Profile
from tickwise.conformance.known import Build
from tickwise.errors import TickwiseError
from tickwise.fuzzing.findings import (
    Finding,
    History,
    Setting,
    Stored,
    first_history,
    is_of_switch,
    is_present,
    next_history,
    with_flipped,
)
from tickwise.fuzzing.process import LocalJob
from tickwise.fuzzing.replaying import RUNS_TO_DECIDE, Recipe, replay
from tickwise.fuzzing.store import Store
from tickwise.fuzzing.target import Target
from tickwise.fuzzing.timeline import Timeline, new_state
from tickwise.fuzzing.triage import Reference
from tickwise.terminal import note, plural
from tickwise.views.differences import rank
from tickwise.views.documents import Difference, difference_json, prints_the_same

# Fixed findings pile up over the nights, and the fuzzer may find one that these runs miss.
_RUNS_OF_THE_FIXED = 3
_FEWEST_INPUTS_TO_MINIMISE = 500


class Campaign:
    def __init__(self, store: Store, setting: Setting, last_good: Target | None = None) -> None:
        self.store = store
        self.setting = setting
        self.last_good = last_good
        self.old: set[str] = set()  # stored findings that the last good build has too
        kind = setting["runtime"]["kind"]
        state, stored = store.read()
        if others := {one["runtime"]["kind"] for one in stored.values()} - {kind}:
            raise TickwiseError(
                f"{store.folder} holds a campaign on {min(others)}; give {kind} another --out"
            )
        store.drop_values()
        self.state = state if state and state["runtime"] == kind else new_state(kind)
        self.timeline = Timeline(self.state, setting["build"])
        self._findings = stored
        self._before = {name: one["history"] for name, one in stored.items()}
        self._met: set[str] = set()  # by the fuzzer, in this run

    @property
    def runtime(self) -> Build:
        runtime = self.setting["runtime"]
        return Build.of(runtime["kind"], runtime["version"], runtime["versions"])

    @property
    def findings(self) -> list[Stored]:
        """All that a fresh process has ever confirmed, the gravest first."""
        confirmed = (one for _, one in sorted(self._findings.items()) if not one["flaky"])
        return sorted(confirmed, key=rank)

    @property
    def present(self) -> list[Stored]:
        return list(filter(is_present, self.findings))

    @property
    def flaky(self) -> list[Stored]:
        """This run's. No fresh process showed them, so none can tell if older ones remain."""
        return [one for name in sorted(self._met) if (one := self._findings[name])["flaky"]]

    def replay_stored(self, target: Target, profile: Profile) -> None:
        if self.findings:
            note(f"tickwise: replaying {plural(len(self.findings), 'stored finding')}")
        # Switches first: the fuzzer follows the runtime in those that it has the other way.
        for finding in sorted(self.findings, key=is_of_switch, reverse=True):
            runs = _RUNS_OF_THE_FIXED if finding["history"]["fixed_in"] else RUNS_TO_DECIDE
            result = replay(self._recipe(finding), target.oracle, profile, runs)
            if result.present is None:
                reason = target.variables.mask(result.reason)
                note(f"tickwise: cannot tell whether {finding['id']} is there: {reason}")
            finding["history"] = self._history(finding["id"], present=result.present)
            if result.present and result.difference:
                self._note_replay(finding, difference_json(result.difference), target, profile)
            self.store.save_finding(finding)
            if result.present and is_of_switch(finding):
                profile = with_flipped(profile, [finding["id"]])

    def _recipe(self, finding: Stored) -> Recipe:
        return Recipe.of(finding, options.compared(self.setting.get("compare")))

    def _note_replay(
        self, finding: Stored, seen: Difference, target: Target, profile: Profile
    ) -> None:
        """What this build prints decides whether the finding is known, and whether it is old."""
        if self.last_good:
            before = replay(self._recipe(finding), self.last_good.oracle, profile).difference
            if before and prints_the_same(difference_json(before)["observed"], seen["observed"]):
                self.old.add(finding["id"])
        target.variables.mask_observed(seen)
        if "transformed" in seen:
            finding["transformed"] = seen["transformed"]
        if seen["schedule"] and not prints_the_same(seen["observed"], finding["observed"]):
            finding["symptom"], finding["triage"] = seen["symptom"], None
            finding["expected"], finding["observed"] = seen["expected"], seen["observed"]

    def offer(self, finding: Finding) -> None:
        """Keeps it, unless a program as short, with the same cause, shows on this build."""
        name = finding["id"]
        kept = self._findings.get(name)
        holds = kept and (name in self._met or (is_present(kept) and not kept["flaky"]))
        self._met.add(name)
        if kept and finding.get("keeps_coming"):
            kept["keeps_coming"] = True
        if name in self.old:
            self.old.remove(name)
            holds = False
        # The goal decides the file's name, which must last.
        if (
            kept
            and holds
            and (kept["goal"] != finding["goal"] or len(kept["source"]) <= len(finding["source"]))
        ):
            return
        history = self._history(name, present=True)
        if self.last_good and finding.get("on_last_good"):
            history["last_good"], history["last_good_replayed"] = self.last_good.build, True
        self._findings[name] = {**finding, **self.setting, "history": history, "triage": None}
        self.store.save_finding(self._findings[name])

    def triage_one(self, reference: Reference) -> bool:
        """Tells whether one was waiting."""
        finding = next((one for one in self._findings.values() if one["triage"] is None), None)
        if finding:
            finding["triage"] = reference.triage(finding)
            self.store.save_finding(finding)
        return finding is not None

    def minimise_inputs(self, command: list[str]) -> None:
        """Only once they have doubled, so that short runs do not pay for it each time."""
        before = self._count_inputs()
        if before < max(_FEWEST_INPUTS_TO_MINIMISE, 2 * self.state["inputs_when_minimised"]):
            return
        note(f"tickwise: minimising {plural(before, 'kept input')}")
        for record in LocalJob(command).records():
            if record["type"] == "error" or record["type"] == "death":
                note(f"tickwise: the inputs stay as they are: {record['message']}")
        self.state["inputs_when_minimised"] = self._count_inputs()

    def _count_inputs(self) -> int:
        return sum(1 for _ in self.store.inputs.glob("*"))

    def _history(self, name: str, *, present: bool | None) -> History:
        """From how it stood before this run, as the fuzzer may find what a replay has missed."""
        build = self.setting["build"]
        if name in self._before:
            return next_history(self._before[name], present, build)
        return first_history(build, self.timeline.previous_build)
