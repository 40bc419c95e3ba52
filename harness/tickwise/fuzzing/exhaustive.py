"""`--exhaustive`: how far a run through all small programs has come, and what it has shown."""

from argparse import Namespace
from typing import NamedTuple

from tickwise import bookmarks
from tickwise._native import Profile, count_for_fuzz
from tickwise.errors import TickwiseError
from tickwise.fuzzing.findings import Setting
from tickwise.fuzzing.store import Store
from tickwise.fuzzing.tally import Tally
from tickwise.terminal import note, plural

_FILE = "exhaustive.json"
# Each would leave out programs or orders, or add some.
_AT_ODDS = (
    "without",
    "favour",
    "nodes",
    "check",
    "ideal_only",
    "optimised",
    "transform",
    "compare",
)


def check_arguments(arguments: Namespace) -> None:
    for name in _AT_ODDS:
        if arguments.exhaustive and getattr(arguments, name):
            flag = name.replace("_", "-")
            raise TickwiseError(f"--exhaustive takes every program as it is, so not --{flag}")


class _Place(NamedTuple):
    next: int = 0


class Sweep:
    """Goes on from where an earlier one was cut short, as far as all had agreed until then."""

    def __init__(self, operations: int, setting: Setting, profile: Profile, store: Store) -> None:
        self.operations = operations
        self.total = count_for_fuzz(profile, operations, setting["module"])
        self._store = store
        self._subject = {
            "operations": operations,
            "total": self.total,
            **{name: value for name, value in setting.items() if name not in {"seed", "runtime"}},
            "build": setting["build"]["hash"],
        }
        place = bookmarks.read(store.folder / _FILE, self._subject, _Place())
        self.first = self._next = place.next if place.next < self.total else 0
        if self.first:
            note(f"tickwise: going on after {self.first:,} of {plural(self.total, 'program')}")

    def advance(self, tally: Tally, frontier: int) -> None:
        """`frontier` is the first program that no job has reported on."""
        if not tally.total("inconclusive") and not _differences(tally):
            self._next = min(frontier, self.total)

    def save(self) -> None:
        self._store.save_record(_FILE, bookmarks.document(self._subject, _Place(self._next)))

    def programs(self, tally: Tally) -> int:
        return self.first + tally.total("programs")

    def is_complete(self, tally: Tally) -> bool:
        return self.programs(tally) == self.total

    def to_json(self, tally: Tally) -> dict[str, object]:
        return {
            "operations": self.operations,
            "complete": self.is_complete(tally),
            "total": self.total,
            "resumed_at": self.first,
            "every_order": "replay" in tally.checks,
            "agrees": self.is_complete(tally) and not _differences(tally),
        }

    def conclusion(self, tally: Tally, runtime: str) -> str:
        programs = f"{self.total:,} programs of up to {plural(self.operations, 'operation')}"
        if not self.is_complete(tally):
            return f"Not complete: {self.programs(tally):,} of the {programs} were judged."
        if _differences(tally):
            return f"The model and {runtime} do not agree on all {programs}."
        if "replay" in tally.checks:
            return f"The model and {runtime} agree on all {programs}, in every permitted order."
        return f"{runtime} printed a permitted order for all {programs}. It cannot be steered."


def _differences(tally: Tally) -> float:
    return tally.total("old") + sum(counts["differences"] for counts in tally.checks.values())
