"""Generate programs, and compare a real runtime with the model on each.

A difference is confirmed in a fresh process, reduced, and written under --out as a
program that runs by itself. With neither --time nor --programs it runs for 10 seconds.

Exits 0 if all agree; 1 on a finding that is not known; 2 if nothing was judged or
most was inconclusive.
"""

import os
import random
import signal
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.progress import BarColumn, Progress, TextColumn

from tickwise import api, options, parts, runtimes
from tickwise.conformance.known import Build, Known
from tickwise.errors import Exit, TickwiseError
from tickwise.fuzzing.jobs import Jobs
from tickwise.fuzzing.records import Finding, Record, Start
from tickwise.fuzzing.store import Store
from tickwise.fuzzing.tally import Tally
from tickwise.terminal import console, note, plural, print_json
from tickwise.views.fuzzing import counts_line, print_counts, print_finding

_DEFAULT_SECONDS = 10.0
_CHECKS = ("ideal", "stalls", "replay", "real-clock", "audit")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--time", type=options.seconds, metavar="S", help="stop after S seconds")
    add("--programs", type=options.count, metavar="N", help="stop after N programs")
    add("--seed", type=options.whole_number, metavar="N", help="(default: a random one)")
    add(
        "--jobs",
        type=options.count,
        default=os.process_cpu_count(),
        metavar="N",
        help="processes to run (default: one for each core, here %(default)s)",
    )
    add(
        "--out",
        type=Path,
        default=Path("tickwise-out"),
        metavar="DIR",
        help="where findings go (default: %(default)s)",
    )
    checks = parser.add_mutually_exclusive_group()
    checks.add_argument(
        "--ideal-only", action="store_true", help="no stalls, replays or real clock"
    )
    checks.add_argument(
        "--check",
        action="append",
        default=[],
        choices=_CHECKS,
        metavar="NAME",
        help=f"make only this check, of {', '.join(_CHECKS)}; repeatable",
    )
    add(
        "--without",
        action="append",
        default=[],
        metavar="FEATURE",
        help="generate no program with FEATURE; repeatable",
    )
    options.add_module(parser)
    options.add_host(parser)
    options.add_runtime(parser)
    options.add_runtime_settings(parser)
    add("--fresh", action="store_true", help="start a process of the runtime for each program")
    Known.add_arguments(parser)


def main(arguments: Namespace) -> Exit:
    if arguments.seed is None:
        arguments.seed = random.randrange(2**32)
    if arguments.time is None and arguments.programs is None:
        arguments.time = _DEFAULT_SECONDS
    flags = _fuzzer_flags(arguments)
    run = _Run(arguments)
    run.fuzz(flags)
    return run.report()


def _fuzzer_flags(arguments: Namespace) -> list[str]:
    if arguments.host:
        api.find_profile(arguments.host)
    valued = {
        "seed": str(arguments.seed),
        "time": arguments.time,
        "host": arguments.host,
        "goal": "module" if arguments.module else None,
        "runtime": runtimes.locate(options.runtime(arguments)),
        "preload": runtimes.preload_path(arguments.preload),
        "timeout": arguments.timeout,
        "support-dir": parts.SUPPORT_DIRECTORY,
    }
    flags = [f"--{name}={value}" for name, value in valued.items() if value]
    flags += [f"--check={check}" for check in arguments.check]
    flags += [f"--without={feature}" for feature in arguments.without]
    return flags + ["--ideal-only"] * arguments.ideal_only + ["--fresh"] * arguments.fresh


def _build(start: Start) -> Build:
    return Build(start["runtime"]["kind"], start["runtime"]["version"])


class _Run:
    def __init__(self, arguments: Namespace) -> None:
        self._arguments = arguments
        self._known = Known.from_arguments(arguments)
        self._store = Store(arguments.out)
        self._jobs = Jobs()
        self._tally = Tally()
        self._interrupted = False

    def fuzz(self, flags: list[str]) -> None:
        arguments = self._arguments
        errors = console(stderr=True)
        progress = Progress(
            BarColumn(bar_width=16),
            TextColumn("{task.description}"),
            console=errors,
            transient=True,
            disable=not errors.is_terminal,
        )
        bar = progress.add_task("starting", total=1)
        with self._jobs.running(flags, arguments.jobs, arguments.programs) as records, progress:
            signal.signal(signal.SIGINT, self._interrupt)
            for job, record in records:
                self._take(job, record)
                progress.update(bar, description=counts_line(self._tally), completed=self._done())

    def _interrupt(self, *_: object) -> None:
        if self._interrupted:
            raise TickwiseError("interrupted again, so the last batches are lost")
        self._interrupted = True
        self._jobs.stop()

    def _take(self, job: int, record: Record) -> None:
        tally = self._tally
        if record["type"] == "start" and tally.start is None:
            tally.start = record
            if record["notice"]:
                note(f"tickwise: {record['notice']}")
        elif record["type"] == "progress" or record["type"] == "summary":
            tally.update(job, record)
        elif record["type"] == "finding" and tally.start and tally.offer(record):
            self._store.save_finding(record, self._setting(tally.start))
        elif record["type"] == "error" and tally.error is None:
            tally.error = record["message"]
            self._jobs.stop()

    def _done(self) -> float:
        tally, arguments = self._tally, self._arguments
        programs = tally.total("programs") + tally.total("inconclusive")
        goals = [(tally.seconds, arguments.time), (programs, arguments.programs)]
        return float(max(reached / goal for reached, goal in goals if goal))

    def _setting(self, start: Start) -> dict[str, object]:
        """What it takes to get the same programs and results again."""
        arguments = self._arguments
        return {
            "seed": arguments.seed,
            "host": start["host"],
            "runtime": start["runtime"],
            "preload": runtimes.preload_path(arguments.preload) or None,
            "module": arguments.module,
            "without": arguments.without,
            "fresh": arguments.fresh,
            "timeout": arguments.timeout,
        }

    def report(self) -> Exit:
        tally = self._tally
        trouble = "interrupted" if self._interrupted else tally.trouble
        if tally.start is None:
            raise TickwiseError(trouble)
        if self._arguments.update_known:
            causes = {one["id"]: f"Found by fuzzing ({one['cause']})." for one in tally.findings()}
            self._known.accept(_build(tally.start), "findings", causes)
            self._known.save()
        document = self._setting(tally.start) | {
            "programs": tally.total("programs"),
            "inconclusive": tally.total("inconclusive"),
            "inconclusive_reasons": tally.counter("inconclusive_reasons"),
            "seconds": tally.seconds,
            "checks": tally.checks,
            "thread_races": tally.total("thread_races"),
            "findings": [self._finding_json(one) for one in tally.findings()],
            "flaky": [self._finding_json(one) for one in tally.findings(flaky=True)],
            "error": trouble,
        }
        self._store.save_report(document)
        if self._arguments.json:
            print_json(document)
        else:
            self._print(tally.start)
        if trouble:
            note(f"tickwise: {trouble}")
            return Exit.INTERRUPTED if self._interrupted else Exit.TROUBLE
        return Exit.OK if all(map(self._is_known, tally.findings())) else Exit.FOUND

    def _is_known(self, finding: Finding) -> bool:
        start = self._tally.start
        return start is not None and self._known.find(_build(start), finding["id"]) is not None

    def _finding_json(self, finding: Finding) -> dict[str, object]:
        return {
            "id": finding["id"],
            "file": str(self._store.path_of(finding)),
            "known": self._is_known(finding),
            "hits": self._tally.counter("hits")[finding["id"]],
            "cause": finding["cause"],
            "symptom": finding["symptom"],
            "check": finding["check"],
            "expected": finding["expected"],
            "observed": finding["observed"],
            "schedule": finding["schedule"],
        }

    def _print(self, start: Start) -> None:
        screen = console()
        runtime = f"{start['runtime']['kind']} {start['runtime']['version']}"
        jobs = plural(self._arguments.jobs, "job")
        screen.out(f"{runtime} against host {start['host']}, seed {self._arguments.seed}, {jobs}\n")
        for finding in self._tally.findings():
            file = self._store.path_of(finding)
            if self._is_known(finding):
                screen.out(f"Known {finding['id']}: {file} ({finding['cause']})\n", style="yellow")
            else:
                print_finding(screen, runtime, finding, file, "Finding")
        print_counts(screen, self._tally)
