"""A case-by-runtime matrix, for the terminal."""

from collections import Counter

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tickwise.conformance.results import STATUSES, Matrix, Status
from tickwise.views.lines import printable

_MARKS: dict[Status, tuple[str, str]] = {
    "passed": ("·", "green"),
    "failed": ("F", "bold red"),
    "known": ("k", "yellow"),
    "fixed": ("X", "bold blue"),
    "skipped": ("-", "dim"),
}
_LONGEST_REASON = 400


def print_matrix(console: Console, matrix: Matrix, *, every_row: bool) -> None:
    _print_grid(console, matrix, every_row=every_row)
    _print_reasons(console, matrix)
    _print_totals(console, matrix)


def _print_grid(console: Console, matrix: Matrix, *, every_row: bool) -> None:
    """Columns go by number, so that ten runtimes fit a narrow screen."""
    rows = [row for row in matrix.rows if every_row or row.is_remarkable]
    if not rows:
        return
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    for number in range(1, len(matrix.columns) + 1):
        grid.add_column(str(number), justify="right")
    grid.add_column(" case", overflow="fold")
    for row in rows:
        marks = (Text(*_MARKS[result.status]) for result in row.results)
        grid.add_row(*marks, f" {printable(row.name)}")
    console.out("  ".join(f"{number} {name}" for number, name in enumerate(matrix.columns, 1)))
    console.out("  ".join(f"{mark} {status}" for status, (mark, _) in _MARKS.items()), style="dim")
    console.print(grid)
    console.line()


def _print_reasons(console: Console, matrix: Matrix) -> None:
    skips: Counter[str] = Counter()
    for row in matrix.rows:
        for name, result in zip(matrix.columns, row.results, strict=True):
            if result.status == "skipped":
                skips[f"{name}: {result.reason}"] += 1
            elif result.status == "passed" and result.reason:
                console.out(printable(f"{row.path}: {result.reason}"), style="green")
            elif result.status in {"failed", "fixed"}:
                style = _MARKS[result.status][1]
                console.out(printable(f"{row.path}: {result.status} on {name}"), style=style)
                allowed = row.case.allowed if row.case and result.status == "failed" else ()
                for line in (result.reason, *(f"allowed: {order}" for order in allowed)):
                    console.out(f"  {_brief(line)}")
                console.line()
    for reason, times in skips.most_common():
        console.out(f"{times:,} skipped on {_brief(reason)}", style="dim")
    console.line(bool(skips))


def _brief(line: str) -> str:
    return printable(line[:_LONGEST_REASON]) + "…" * (len(line) > _LONGEST_REASON)


def _print_totals(console: Console, matrix: Matrix) -> None:
    table = Table("", box=box.SIMPLE_HEAD, show_edge=False)
    for title in (*STATUSES, "orders replayed"):
        table.add_column(title, justify="right")
    for column, name in enumerate(matrix.columns):
        cells = (
            Text(f"{count:,}", _MARKS[status][1] if count else "dim")
            for status, count in matrix.counts(column).items()
        )
        replayed = matrix.confirmed(column)
        table.add_row(name, *cells, f"{replayed:,}" if replayed else "")
    console.print(table)
