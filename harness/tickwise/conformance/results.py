"""What became of each case on the model or on a runtime."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from tickwise.conformance.cases import Case, Outcome

# `known` deviates as the known deviations say. `fixed` is listed there, and passes.
type Status = Literal["passed", "failed", "known", "fixed", "skipped"]
STATUSES: tuple[Status, ...] = ("passed", "failed", "known", "fixed", "skipped")


class Result(NamedTuple):
    status: Status
    reason: str = ""  # one line. If it passed, only to tell of a fix
    observed: tuple[Outcome, ...] = ()
    confirmed: tuple[Outcome, ...] = ()  # printed under the model's schedule for it

    @property
    def deviates(self) -> bool:
        return self.status not in {"passed", "skipped"}


class Row(NamedTuple):
    name: str
    path: Path
    results: list[Result]  # one for each column
    case: Case | None = None  # none for a test of test262

    @property
    def group(self) -> str:
        return "/".join(self.path.absolute().parent.parts[1:][-2:])

    @property
    def is_remarkable(self) -> bool:
        return any(result.deviates for result in self.results)


class Matrix(NamedTuple):
    columns: list[str]  # such as "model" and "node 26.10.0"
    rows: list[Row]

    def counts(self, column: int | None = None) -> dict[Status, int]:
        """Of one column, or of all."""
        results: Iterable[Result] = (
            (result for row in self.rows for result in row.results)
            if column is None
            else (row.results[column] for row in self.rows)
        )
        counted = Counter(result.status for result in results)
        return {status: counted[status] for status in STATUSES}

    def confirmed(self, column: int) -> int:
        return sum(len(row.results[column].confirmed) for row in self.rows)
