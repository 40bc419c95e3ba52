"""One run of a campaign: takes the jobs' records, and keeps the folder up to date meanwhile."""

import signal
import time
from typing import cast

from tickwise.conformance.known import Known
from tickwise.errors import TickwiseError
from tickwise.fuzzing.campaign import Campaign
from tickwise.fuzzing.exhaustive import Sweep
from tickwise.fuzzing.findings import Finding
from tickwise.fuzzing.jobs import Jobs
from tickwise.fuzzing.optimised import Sample
from tickwise.fuzzing.records import Record
from tickwise.fuzzing.reports import Report
from tickwise.fuzzing.tally import Tally
from tickwise.fuzzing.triage import Reference
from tickwise.fuzzing.variables import Variables
from tickwise.fuzzing.view import counts_line
from tickwise.terminal import note, progress_bar

_SECONDS_BETWEEN_SAVES = 60
_UNFINISHED = "the run has not ended, or was killed"


class Run:
    def __init__(
        self,
        campaign: Campaign,
        known: Known,
        reference: Reference,
        variables: Variables,
        sweep: Sweep | None = None,
    ) -> None:
        self.interrupted = False
        self.sample: Sample | None = None
        self._campaign = campaign
        self._known = known
        self._reference = reference
        self._variables = variables
        self._sweep = sweep
        self._tally = Tally()
        self._started = False
        self._next_save = 0.0

    def fuzz(self, jobs: Jobs, seconds: float | None, programs: int | None) -> None:
        def interrupt(*_: object) -> None:
            if self.interrupted:
                raise TickwiseError("interrupted again, so the last batches are lost")
            self.interrupted = True
            jobs.stop()

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, interrupt)
        tally, campaign = self._tally, self._campaign
        if sweep := self._sweep:
            programs = min(programs or sweep.total, sweep.total - sweep.first)
            jobs.go_in_order_from(sweep.first)
        with progress_bar() as progress:
            bar = progress.add_task("starting", total=1)
            for job, record in jobs.run(seconds, programs):
                self._take(job, record)
                if sweep:
                    sweep.advance(tally, jobs.frontier)
                if tally.error or campaign.store.failure:
                    jobs.stop()
                elif jobs.is_idle and self._started:  # so no finding waits to be written
                    self._catch_up()
                taken = tally.total("programs") + tally.total("inconclusive")
                goals = [(tally.seconds, seconds), (taken, programs)]
                progress.update(
                    bar,
                    description=counts_line(tally, len(campaign.present)),
                    completed=max(reached / goal for reached, goal in goals if goal),
                )
        if not self._started:
            raise TickwiseError(self.report().trouble)

    def finish(self) -> Report:
        while self._campaign.triage_one(self._reference):
            pass
        self.report().save()
        return self.report()  # with any failure to save

    def report(self, trouble: str | None = None) -> Report:
        trouble = trouble or self._campaign.store.failure or self._tally.trouble
        return Report(
            self._campaign,
            self._tally,
            self._known,
            "interrupted" if self.interrupted else trouble,
            self._sweep,
            self.sample,
        )

    def _take(self, job: int, record: Record) -> None:
        tally, campaign, mask = self._tally, self._campaign, self._variables.mask
        if record["type"] == "error" or record["type"] == "death":
            record["message"] = mask(record["message"])
        if record["type"] == "start":
            self._started = True
            tally.begin(job)
            tally.audit_every = record["audit_every"]
            if record["runtime"]["versions"] != campaign.setting["runtime"]["versions"]:
                runtime = record["runtime"]
                tally.error = f"a job has another {runtime['executable']}: {runtime['version']}"
        elif record["type"] == "progress" or record["type"] == "summary":
            reasons = record["inconclusive_reasons"].items()
            record["inconclusive_reasons"] = {mask(reason): times for reason, times in reasons}
            tally.update(job, record)
            campaign.timeline.sample(tally)
        elif record["type"] in {"finding", "variant", "fix"}:
            self._take_difference(record)
        elif record["type"] == "error":
            tally.error = tally.error or record["message"]
        elif record["type"] == "death":
            note(f"tickwise: {record['message']}; another takes its place")
            tally.deaths.append(record["message"])
            if not record["killed"]:
                tally.crash = record["message"]

    def _take_difference(self, record: Record) -> None:
        finding = cast(Finding, record)
        self._variables.mask_observed(finding)
        if before := finding.get("on_last_good"):
            self._variables.mask_observed(cast(Finding, record | {"observed": before}))
        if record["type"] == "finding":
            self._campaign.offer(finding)
        elif record["type"] == "variant":
            self._tally.variants.setdefault(record["id"], record)
        elif not record["flaky"]:
            self._tally.fixes[record["id"]] = record

    @property
    def variants(self) -> list[Record]:
        return list(self._tally.variants.values())

    def _catch_up(self) -> None:
        self._campaign.triage_one(self._reference)
        if time.monotonic() >= self._next_save:
            self._next_save = time.monotonic() + _SECONDS_BETWEEN_SAVES
            self.report(_UNFINISHED).save()
