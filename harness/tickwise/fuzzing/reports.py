"""A campaign after a run, as JSON, as JUnit XML and as a page."""

import math
from dataclasses import dataclass
from itertools import groupby
from xml.etree import ElementTree

from tickwise import __version__
from tickwise.conformance.known import Known
from tickwise.fuzzing import plots
from tickwise.fuzzing.accepting import is_named
from tickwise.fuzzing.campaign import Campaign
from tickwise.fuzzing.exhaustive import Sweep
from tickwise.fuzzing.findings import Stored, is_present
from tickwise.fuzzing.markdown import history_facts, replay_command, title, to_markdown
from tickwise.fuzzing.optimised import Sample
from tickwise.fuzzing.records import Record
from tickwise.fuzzing.tally import Tally
from tickwise.junit import junit_text
from tickwise.pages import render
from tickwise.views.lines import shared_start

_SHADES = 5
_OF_A_PROGRAM = (
    "id",
    "of",
    "cause",
    "source",
    "goal",
    "symptom",
    "expected",
    "observed",
    "on_last_good",
)


@dataclass(frozen=True)
class Report:
    campaign: Campaign
    tally: Tally
    known: Known
    trouble: str | None
    sweep: Sweep | None = None
    sample: Sample | None = None

    @property
    def failing(self) -> list[Stored]:
        """The gravest first."""
        campaign = self.campaign
        new = [
            one
            for one in campaign.present
            if one["id"] not in campaign.old and not self.is_known(one)
        ]
        return new + [one for one in campaign.flaky if one.get("keeps_coming")]

    @property
    def variants(self) -> list[Record]:
        """Without those that have become findings."""
        present = {(one["source"], one["goal"]) for one in self.campaign.present}
        listed = self.tally.variants.values()
        return [one for one in listed if (one["source"], one["goal"]) not in present]

    def is_known(self, finding: Stored) -> bool:
        build = self.campaign.runtime
        if is_named(finding):
            return self.known.is_bare(build, finding["id"])
        return self.known.excuses(build, finding)

    def with_status(self, status: str) -> list[Stored]:
        return [one for one in self.campaign.findings if one["history"]["status"] == status]

    def save(self) -> None:
        store = self.campaign.store
        store.save_state(self.campaign.state)
        if self.sweep:
            self.sweep.save()
        store.save_reports(self.to_json(), self.to_junit(), self.to_html())

    def to_json(self) -> dict[str, object]:
        campaign, tally = self.campaign, self.tally
        groups = {
            "findings": campaign.present,
            "fixed": self.with_status("fixed"),
            "undecided": self.with_status("undecided"),
            "flaky": campaign.flaky,
        }
        return {
            **campaign.setting,
            "run": campaign.state["runs"],
            "programs": self.sweep.programs(tally) if self.sweep else tally.total("programs"),
            "exhaustive": self.sweep and self.sweep.to_json(tally),
            "optimised": self.sample,
            "inconclusive": tally.total("inconclusive"),
            "inconclusive_reasons": tally.counter("inconclusive_reasons"),
            "untransformed": tally.total("untransformed"),
            "refused_features": tally.refused_features,
            "seconds": tally.seconds,
            "checks": tally.checks,
            "thread_races": tally.total("thread_races"),
            "coverage": tally.coverage,
            "meetings": tally.feature_pairs,
            "deaths": tally.deaths,
            **{name: list(map(self._finding_json, group)) for name, group in groups.items()},
            "variants": list(map(_program_json, self.variants)),
            "last_good_build": campaign.last_good and campaign.last_good.build,
            "old": tally.total("old"),
            "fixes": list(map(_program_json, tally.fixes.values())),
            "unexamined": tally.total("unexamined"),
            "triage_seconds": tally.total("triage_seconds"),
            "audit_every": tally.audit_every,
            "error": self.trouble,
        }

    def _finding_json(self, finding: Stored) -> dict[str, object]:
        file, triage = self.campaign.store.path_of(finding), finding["triage"]
        fields: tuple[str, ...] = (
            "cause",
            "symptom",
            "check",
            "source",
            "expected",
            "observed",
            "schedule",
        )
        fields += ("goal", "warm_up", "on_last_good", "transformed")
        return {
            "id": finding["id"],
            "file": str(file),
            "report": str(file.with_suffix(".md")),
            "known": self.is_known(finding),
            "fails": finding in self.failing,
            "hits": self.tally.counter("hits")[finding["id"]],
            **finding["history"],
            "suspect": triage and triage["suspect"],
            "rule": triage and triage["rule"],
            "rule_source": triage and triage["rule_source"],
            "rule_authority": triage and triage.get("rule_authority"),
            **{field: value for field, value in finding.items() if field in fields},
        }

    def to_junit(self) -> str:
        """A test for the run itself, and one for each finding, which passes once it is fixed."""
        suites = ElementTree.Element("testsuites", name="tickwise fuzz")
        name = self.campaign.setting["build"]["name"]
        suite = ElementTree.SubElement(suites, "testsuite", name=name)
        group = f"fuzz.{self.campaign.runtime.kind}"
        seconds = f"{self.tally.seconds:.3f}"
        run = ElementTree.SubElement(suite, "testcase", classname=group, name="run", time=seconds)
        if self.trouble:
            ElementTree.SubElement(run, "error", message=self.trouble)
        for finding in [*self.campaign.findings, *self.campaign.flaky]:
            file = self.campaign.store.path_of(finding)
            name = f"{finding['id']} ({finding['cause']})"
            test = ElementTree.SubElement(
                suite, "testcase", classname=group, name=name, file=str(file)
            )
            if finding["history"]["status"] != "fixed":
                element = "failure" if finding in self.failing else "skipped"
                message = f"{self.label(finding)}: {title(finding)}"
                ElementTree.SubElement(test, element, message=message).text = to_markdown(
                    finding, file
                )
        return junit_text(suites)

    def label(self, finding: Stored) -> str:
        if finding["flaky"]:
            return "flaky"
        if finding["id"] in self.campaign.old:
            return "old"
        return (
            "known"
            if is_present(finding) and self.is_known(finding)
            else finding["history"]["status"]
        )

    def to_html(self) -> str:
        pairs = self.tally.feature_pairs
        most = max((max(row) for row in pairs["counts"]), default=0)
        findings = [*self.campaign.findings, *self.campaign.flaky]
        urgency = ["new", "returned", "still-there", "undecided", "known", "old", "flaky", "fixed"]
        findings.sort(key=lambda one: urgency.index(self.label(one)))
        return render(
            "campaign.html",
            version=__version__,
            report=self,
            findings=findings,
            by_label={label: [*own] for label, own in groupby(findings, self.label)},
            replay_command=replay_command,
            shared_start=shared_start,
            history_facts=history_facts,
            plots=plots.plots(self.campaign.state["samples"]),
            width=plots.WIDTH,
            height=plots.HEIGHT,
            pairs=pairs,
            shade=lambda count: math.ceil(_SHADES * math.log1p(count) / math.log1p(most or 1)),
        )


def _program_json(record: Record) -> dict[str, object]:
    return {field: record[field] for field in _OF_A_PROGRAM if field in record}
