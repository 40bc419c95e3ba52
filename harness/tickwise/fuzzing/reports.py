"""A campaign after a run, as JSON, as JUnit XML and as a page."""

import math
from dataclasses import dataclass
from xml.etree import ElementTree

from tickwise import __version__
from tickwise.conformance.known import Known
from tickwise.fuzzing import plots
from tickwise.fuzzing.campaign import Campaign
from tickwise.fuzzing.findings import Stored, is_present
from tickwise.fuzzing.markdown import history_facts, title, to_markdown
from tickwise.fuzzing.records import Variant
from tickwise.fuzzing.tally import Tally
from tickwise.junit import junit_text
from tickwise.pages import render

_SHADES = 5


@dataclass(frozen=True)
class Report:
    campaign: Campaign
    tally: Tally
    known: Known
    trouble: str | None

    @property
    def failing(self) -> list[Stored]:
        return [one for one in self.campaign.present if not self.is_known(one)]

    @property
    def variants(self) -> list[Variant]:
        """Without those that have become findings."""
        present = {one["id"] for one in self.campaign.present}
        return [one for name, one in self.tally.variants.items() if name not in present]

    def is_known(self, finding: Stored) -> bool:
        return self.known.find(self.campaign.runtime, finding["id"]) is not None

    def with_status(self, status: str) -> list[Stored]:
        return [one for one in self.campaign.findings if one["history"]["status"] == status]

    def save(self) -> None:
        store = self.campaign.store
        store.save_state(self.campaign.state)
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
            "programs": tally.total("programs"),
            "inconclusive": tally.total("inconclusive"),
            "inconclusive_reasons": tally.counter("inconclusive_reasons"),
            "seconds": tally.seconds,
            "checks": tally.checks,
            "thread_races": tally.total("thread_races"),
            "coverage": tally.coverage,
            "meetings": tally.meetings,
            "deaths": tally.deaths,
            **{name: list(map(self._finding_json, group)) for name, group in groups.items()},
            "variants": [
                {field: value for field, value in one.items() if field not in {"type", "version"}}
                for one in self.variants
            ],
            "error": self.trouble,
        }

    def _finding_json(self, finding: Stored) -> dict[str, object]:
        file, triage = self.campaign.store.path_of(finding), finding["triage"]
        fields = ("cause", "symptom", "check", "source", "expected", "observed", "schedule")
        return {
            "id": finding["id"],
            "file": str(file),
            "report": str(file.with_suffix(".md")),
            "known": self.is_known(finding),
            "hits": self.tally.counter("hits")[finding["id"]],
            **finding["history"],
            "suspect": triage and triage["suspect"],
            "rule": triage and triage["rule"],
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
        return (
            "known"
            if is_present(finding) and self.is_known(finding)
            else finding["history"]["status"]
        )

    def to_html(self) -> str:
        meetings = self.tally.meetings
        most = max((max(row) for row in meetings["counts"]), default=0)
        findings = [*self.campaign.findings, *self.campaign.flaky]
        urgency = ["new", "returned", "still-there", "undecided", "known", "flaky", "fixed"]
        return render(
            "campaign.html",
            version=__version__,
            report=self,
            findings=sorted(findings, key=lambda one: urgency.index(self.label(one))),
            history_facts=history_facts,
            plots=plots.plots(self.campaign.state["samples"]),
            width=plots.WIDTH,
            height=plots.HEIGHT,
            meetings=meetings,
            shade=lambda count: math.ceil(_SHADES * math.log1p(count) / math.log1p(most or 1)),
        )
