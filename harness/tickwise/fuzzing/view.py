"""A fuzzing run, for people: while it goes on, and when it is over."""

from typing import cast

from rich import box
from rich.console import Console
from rich.table import Table

from tickwise.fuzzing import optimised
from tickwise.fuzzing.findings import Stored
from tickwise.fuzzing.markdown import history_facts
from tickwise.fuzzing.reports import Report
from tickwise.fuzzing.tally import Tally
from tickwise.fuzzing.target import describe_build
from tickwise.terminal import plural
from tickwise.views.differences import print_difference, symptom_text
from tickwise.views.documents import Difference
from tickwise.views.lines import printable

_MOST_PROGRAM_LINES = 25
_MOST_REASONS = 5


def counts_line(tally: Tally, findings: int) -> str:
    programs = tally.total("programs")
    rate = f" ({programs / tally.seconds:,.0f} a second)" if tally.seconds else ""
    return (
        f"{plural(programs, 'program')} judged in {tally.seconds:.1f} s{rate}, "
        f"{tally.total('inconclusive'):,} inconclusive, {plural(findings, 'finding')}"
    )


def print_report(console: Console, report: Report, jobs: int) -> None:
    campaign = report.campaign
    setting, build = campaign.setting, campaign.setting["build"]
    search = "exhaustive" if report.sweep else "guided" if setting["guided"] else "unguided"
    for loss in setting["runtime"].get("losses", []):
        console.out(printable(loss), style="bold yellow")
    console.out(
        f"{build['name']} (build {build['hash']}) against host {setting['rules']}, "
        f"seed {setting['seed']}, {plural(jobs, 'job')}, {search}\n"
    )
    if campaign.last_good:
        console.out(f"Last good: {describe_build(campaign.last_good.build)}\n", style="dim")
    others = [one for one in campaign.findings if one not in report.failing]
    for finding in others:
        label, file = report.label(finding), campaign.store.path_of(finding)
        line = f"{label.capitalize()} {finding['id']}: {file} ({finding['cause']})"
        console.out(line, style="green" if label == "fixed" else "yellow")
    console.line(bool(others))
    for finding in report.failing:
        _print_finding(console, report, finding)
    for fix in report.tally.fixes.values():
        console.out(f"Put right since the last good build ({fix['cause']}):", style="green")
        _print_program(console, fix["source"])
    _print_counts(console, report)


def _print_program(console: Console, source: str) -> None:
    lines = source.rstrip("\n").split("\n")
    for line in lines[:_MOST_PROGRAM_LINES]:
        console.out(f"    {printable(line)}", style="cyan")
    if len(lines) > _MOST_PROGRAM_LINES:
        console.out(f"    ({plural(len(lines) - _MOST_PROGRAM_LINES, 'more line')})", style="dim")
    console.line()


def _print_finding(console: Console, report: Report, finding: Stored) -> None:
    runtime, file = finding["build"]["name"], report.campaign.store.path_of(finding)
    console.out(f"Finding {finding['id']}: {runtime} {symptom_text(finding)}", style="bold")
    console.out(f"  {file} ({finding['cause']}; shown by the {finding['check']} check)\n")
    _print_program(console, finding["source"])
    if warm_up := finding.get("warm_up"):
        programs = plural(sum(one["times"] for one in warm_up), "other program")
        console.out(f"  It shows only after {programs} in one process. Its report has them.\n")
    if finding["flaky"]:
        console.out("  Such differences keep coming, though none could be brought about again.\n")
    print_difference(console, runtime, finding)
    console.line()
    before, expected = finding.get("on_last_good"), finding["expected"]
    if before and (before["lines"], before["exit_code"]) != (
        expected["lines"],
        expected["exit_code"],
    ):
        console.out("  The last good build prints a third thing, so this may be half of a fix:")
        print_difference(console, "last good", cast(Difference, {**finding, "observed": before}))
        console.line()
    if triage := finding["triage"]:
        console.out(f"  {printable(triage['rule'])}")
        if triage["rule_source"]:
            source = f"{triage.get('rule_authority', '')} {triage['rule_source']}"
            console.out(f"  Source: {printable(source.strip())}")
        console.out(f"  Suspect: {triage['suspect']}. {printable(triage['reason'])}")
    for name, value in history_facts(finding["history"]):
        console.out(f"  {name}: {value}", style="dim")
    console.line()


def _print_counts(console: Console, report: Report) -> None:
    tally, campaign = report.tally, report.campaign
    fields = ("programs", "runs", "inconclusive", "differences")
    table = Table("check", box=box.SIMPLE_HEAD, show_edge=False)
    for field in fields:
        table.add_column(field, justify="right")
    for check, counts in tally.checks.items():
        table.add_row(check, *(f"{counts[field]:,}" for field in fields))
    console.print(table)
    console.line()
    for reason, times in tally.counter("inconclusive_reasons").most_common(_MOST_REASONS):
        console.out(f"{times:,} inconclusive: {printable(reason)}", style="dim")
    if lacks := campaign.setting["runtime"].get("lacks"):
        console.out(f"Not generated, as they cannot be tested here: {printable(', '.join(lacks))}")
    if refused := tally.total("untransformed"):
        first = printable(tally.first_refusal)
        console.out(f"{plural(refused, 'program')} did not run. For the first, {first}")
    if tally.refused_features:
        features = ", ".join(tally.refused_features)
        console.out(f"No longer generated, as the transform refuses them: {features}")
    if races := tally.total("thread_races"):
        console.out(f"{plural(races, 'order')} not replayed: only a thread race gives them")
    if "audit" in tally.checks and len(tally.checks) > 1:
        console.out(f"One program in {tally.audit_every:,} was audited in a fresh process")
    if old := tally.total("old"):
        console.out(f"{plural(old, 'old difference')}: the last good build prints the same")
    if unexamined := tally.total("unexamined"):
        console.out(f"{plural(unexamined, 'difference')} counted and not reduced, for want of time")
    if variants := report.variants:
        console.out(f"{plural(len(variants), 'variant')} of these findings, in the report")
    if flaky := campaign.flaky:
        console.out(f"{plural(len(flaky), 'flaky difference')}, which no fresh process showed")
    if coverage := tally.coverage:
        console.out(
            f"{coverage['edges']:,} of {coverage['edges_total']:,} edges of the model covered, "
            f"and {plural(coverage['scheduling'], 'scheduling feature')} seen"
        )
    if report.sample:
        console.out(optimised.describe(report.sample))
    if report.sweep:
        console.out(report.sweep.conclusion(tally, campaign.setting["build"]["name"]))
    console.out(f"Report: {campaign.store.folder / 'report.html'}")
    style = "bold red" if report.failing or report.trouble else "bold green"
    console.out(counts_line(tally, len(campaign.present)), style=style)
