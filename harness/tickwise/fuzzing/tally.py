"""What all the jobs have reported so far, added up."""

from collections import Counter, defaultdict
from typing import Literal

from tickwise.fuzzing.records import Counts, Finding, Start


class Tally:
    def __init__(self) -> None:
        self.start: Start | None = None
        self.error: str | None = None
        self._counts: dict[int, Counts] = {}
        self._findings: dict[str, Finding] = {}

    def update(self, job: int, counts: Counts) -> None:
        self._counts[job] = counts

    def offer(self, finding: Finding) -> bool:
        """Keeps it unless a better program has the same cause: a confirmed one, or a shorter."""
        kept = self._findings.setdefault(finding["id"], finding)
        best = min(finding, kept, key=lambda one: (one["flaky"], len(one["source"])))
        self._findings[finding["id"]] = best
        return best is finding

    def findings(self, *, flaky: bool = False) -> list[Finding]:
        return [one for _, one in sorted(self._findings.items()) if one["flaky"] == flaky]

    def total(self, field: Literal["programs", "inconclusive", "thread_races"]) -> int:
        return sum(counts[field] for counts in self._counts.values())

    def counter(self, field: Literal["inconclusive_reasons", "hits"]) -> Counter[str]:
        return sum((Counter(counts[field]) for counts in self._counts.values()), Counter())

    @property
    def seconds(self) -> float:
        return max((counts["seconds"] for counts in self._counts.values()), default=0.0)

    @property
    def checks(self) -> dict[str, dict[str, float]]:
        totals: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(int))
        for counts in self._counts.values():
            for check, fields in counts["checks"].items():
                for field, amount in fields.items():
                    totals[check][field] += amount
        return totals

    @property
    def trouble(self) -> str | None:
        """Why the run says too little to count as a pass."""
        judged, inconclusive = self.total("programs"), self.total("inconclusive")
        if self.error:
            return self.error
        if inconclusive > judged:
            reason = "".join(why for why, _ in self.counter("inconclusive_reasons").most_common(1))
            total = inconclusive + judged
            return f"{inconclusive:,} of {total:,} programs were inconclusive ({reason})"
        return None if judged else "no program was judged"
