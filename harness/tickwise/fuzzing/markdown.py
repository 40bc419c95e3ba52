"""One finding as a report, ready for a bug tracker."""

import json
import shlex
from collections.abc import Iterator
from pathlib import Path

from tickwise import __version__
from tickwise.fuzzing.findings import (
    History,
    Stored,
    Triage,
    needs_schedule,
    recorded_flags,
    transformed_file,
    unbundled,
)
from tickwise.fuzzing.target import describe_build, startup_flags
from tickwise.terminal import plural
from tickwise.views.differences import symptom_text
from tickwise.views.documents import Printed
from tickwise.views.markdown import escaped, fenced

_MOST_LINES = 60
_COMPONENTS = ("v8", "uv", "webkit")


def title(finding: Stored) -> str:
    return f"{finding['build']['name']} {symptom_text(finding)} ({finding['cause']})"


def history_facts(history: History) -> Iterator[tuple[str, str]]:
    yield "Status", history["status"].replace("-", " ")
    yield "First bad", describe_build(history["first_bad"])
    if history["fixed_in"]:
        yield "Fixed in", describe_build(history["fixed_in"])
    if history["last_good"]:
        caveat = "" if history["last_good_replayed"] else " (not found there, but not replayed)"
        yield "Last good", describe_build(history["last_good"]) + caveat


def replay_command(finding: Stored, file: Path) -> str:
    trust = ["--trust"] * bool(finding.get("warm_up"))
    return shlex.join(
        ["tickwise", "replay", *trust, *recorded_flags(finding), str(file.absolute())]
    )


def to_markdown(finding: Stored, file: Path) -> str:
    return "\n\n".join(_blocks(finding, file)) + "\n"


def _blocks(finding: Stored, file: Path) -> Iterator[str]:
    triage, observed = finding["triage"], finding["observed"]
    yield f"# {escaped(title(finding))}"
    yield fenced(finding["source"], "js")
    if triage:
        yield "## The rule that was broken"
        yield escaped(triage["rule"])
        if triage["rule_source"]:
            yield f"Source: {escaped(triage.get('rule_authority', ''))} <{triage['rule_source']}>"
        yield f"Suspect: **{triage['suspect']}**. {escaped(triage['reason'])}"
    yield "## Observed order"
    yield _output(observed, observed["reason"])
    if observed["stderr"].strip():
        yield "On standard error:"
        yield fenced("\n".join(observed["stderr"].split("\n")[:_MOST_LINES]))
    if before := finding.get("on_last_good"):
        yield "## On the last good build"
        yield _output(before, before["reason"])
    yield "## Expected order"
    yield _output(finding["expected"])
    if triage:
        yield "## Permitted orders"
        yield from _permitted(finding, triage)
    if "transformed" in finding:
        yield "## As transformed"
        yield fenced(finding["transformed"], "js")
    yield "## To reproduce"
    yield from _reproduction(finding, file)
    yield "## Versions"
    yield "\n".join(f"- {name}: {escaped(value)}" for name, value in _facts(finding))


def _permitted(finding: Stored, triage: Triage) -> Iterator[str]:
    orders, observed = triage["permitted"], finding["observed"]
    if triage["permitted_complete"] and [one["lines"] for one in orders] == [
        finding["expected"]["lines"]
    ]:
        yield "The expected order is the only one."
        return
    yield "These are all:" if triage["permitted_complete"] else "These are some:"
    yield from map(_output, orders)
    if {"lines": observed["lines"], "exit_code": observed["exit_code"]} in orders:
        yield "The observed order is among them, but not for the schedule on which it ran."


def _reproduction(finding: Stored, file: Path) -> Iterator[str]:
    kind, preload = finding["runtime"]["kind"], finding["preload"]
    for one in finding.get("warm_up", []):
        yield f"The same process must first have run this, {plural(one['times'], 'time')}:"
        yield fenced(one["source"], "js")
    if finding["env"]:
        yield f"First set {escaped(', '.join(finding['env']))} as for the run that found it."
    yield fenced(replay_command(finding, file), "sh")
    if needs_schedule(finding):
        yield "It needs this schedule, with lengths in nanoseconds:"
        yield fenced(json.dumps(finding["schedule"]), "json")
    elif kind in {"node", "bun", "deno"} and not finding.get("warm_up"):
        words = [finding["runtime"]["executable"], *["run", "--allow-read"] * (kind == "deno")]
        words += ["--require" if kind == "node" else "--preload", preload] if preload else []
        runs = transformed_file(file) if "transformed" in finding else file
        runs = next(
            iter(unbundled(finding, runs, finding.get("transformed", finding["source"]))), runs
        )
        yield "With the runtime alone:"
        yield fenced(shlex.join([*words, *finding["runtime_args"], str(runs.absolute())]), "sh")


def _facts(finding: Stored) -> Iterator[tuple[str, str]]:
    versions = finding["runtime"]["versions"]
    yield "Found on", describe_build(finding["build"])
    yield from ((name, versions[name]) for name in _COMPONENTS if name in versions)
    yield "Model", f"tickwise {__version__}, host {finding['host']}, {finding['check']} check"
    flags = [f"--seed={finding['seed']}", *startup_flags(finding)]
    flags += [f"--without={feature}" for feature in finding["without"]]
    yield (
        "Settings",
        shlex.join(flags + ["--module"] * finding["module"] + ["--fresh"] * finding["fresh"]),
    )
    yield from history_facts(finding["history"])
    yield "Id", finding["id"]


def _output(output: Printed, ending: str = "") -> str:
    lines = output["lines"][:_MOST_LINES] + ["[and more]"] * (len(output["lines"]) > _MOST_LINES)
    return fenced("\n".join([*lines, f"[{ending or f'exit code {output["exit_code"]}'}]"]))
