"""A fuzzing run, for people: while it goes on, and when it is over."""

from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from tickwise.fuzzing.records import Finding
from tickwise.fuzzing.tally import Tally
from tickwise.terminal import plural
from tickwise.views.differences import SYMPTOMS, print_difference
from tickwise.views.lines import printable

_MOST_PROGRAM_LINES = 25
_MOST_REASONS = 5


def counts_line(tally: Tally) -> str:
    programs = tally.total("programs")
    rate = f" ({programs / tally.seconds:,.0f} a second)" if tally.seconds else ""
    return (
        f"{plural(programs, 'program')} judged in {tally.seconds:.1f} s{rate}, "
        f"{tally.total('inconclusive'):,} inconclusive, {plural(len(tally.findings()), 'finding')}"
    )


def print_finding(console: Console, runtime: str, finding: Finding, file: Path, label: str) -> None:
    console.out(f"{label} {finding['id']}: {runtime} {SYMPTOMS[finding['symptom']]}", style="bold")
    console.out(f"  {file} ({finding['cause']}; shown by the {finding['check']} check)\n")
    lines = finding["source"].rstrip("\n").split("\n")
    for line in lines[:_MOST_PROGRAM_LINES]:
        console.out(f"    {printable(line)}", style="cyan")
    if len(lines) > _MOST_PROGRAM_LINES:
        console.out(f"    ({plural(len(lines) - _MOST_PROGRAM_LINES, 'more line')})", style="dim")
    console.line()
    print_difference(console, runtime, finding)
    console.line()


def print_counts(console: Console, tally: Tally) -> None:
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
    if races := tally.total("thread_races"):
        console.out(f"{plural(races, 'order')} not replayed: only a thread race gives them")
    if flaky := tally.findings(flaky=True):
        console.out(f"{plural(len(flaky), 'flaky difference')}, which no fresh process showed")
    good = not tally.findings() and not tally.trouble
    console.out(counts_line(tally), style="bold green" if good else "bold red")
