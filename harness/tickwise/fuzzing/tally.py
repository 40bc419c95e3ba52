"""What all the jobs of one run have reported so far, added up."""

from collections import Counter, defaultdict

from tickwise.fuzzing.records import Record


class Tally:
    def __init__(self) -> None:
        self.error: str | None = None
        self.crash: str | None = None  # a fault of the fuzzer's, which the run outlives
        self.deaths: list[str] = []
        self.variants: dict[str, Record] = {}
        self.fixes: dict[str, Record] = {}
        self.audit_every: int | None = None
        self._counts: dict[int, Record] = {}
        self._began: dict[int, float] = {}

    def begin(self, job: int) -> None:
        self._began[job] = self.seconds

    def update(self, job: int, counts: Record) -> None:
        self._counts[job] = counts

    def total(self, field: str) -> int:
        return sum(counts[field] for counts in self._counts.values())

    def counter(self, field: str) -> Counter[str]:
        return sum((Counter(counts[field]) for counts in self._counts.values()), Counter())

    @property
    def seconds(self) -> float:
        ends = (self._began[job] + counts["seconds"] for job, counts in self._counts.items())
        return max(ends, default=0.0)

    @property
    def checks(self) -> dict[str, dict[str, float]]:
        totals: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(int))
        for counts in self._counts.values():
            for check, fields in counts["checks"].items():
                for field, amount in fields.items():
                    totals[check][field] += amount
        return totals

    @property
    def coverage(self) -> Record | None:
        """The best job's, as jobs cover much the same."""
        of_jobs: list[Record] = [
            one["coverage"] for one in self._counts.values() if one.get("coverage")
        ]
        return max(of_jobs, key=lambda one: (one["edges"], one["scheduling"]), default=None)

    @property
    def feature_pairs(self) -> Record:
        """Each job lists only the features that it has used."""
        pairs: Counter[frozenset[str]] = Counter()
        features: list[str] = []
        of_jobs = [counts["meetings"] for counts in self._counts.values()]
        for of_job in sorted(of_jobs, key=lambda one: -len(one["features"])):
            features += [name for name in of_job["features"] if name not in features]
            for name, row in zip(of_job["features"], of_job["counts"], strict=True):
                for other, programs in zip(of_job["features"], row, strict=False):
                    pairs[frozenset((name, other))] += programs
        rows = [
            [pairs[frozenset((name, other))] for other in features[: index + 1]]
            for index, name in enumerate(features)
        ]
        return {"features": features, "counts": rows}

    @property
    def refused_features(self) -> list[str]:
        return sorted({name for counts in self._counts.values() for name in counts["refused"]})

    @property
    def first_refusal(self) -> str:
        return next(filter(None, (counts["first_refusal"] for counts in self._counts.values())), "")

    @property
    def trouble(self) -> str | None:
        """Why the run says too little to count as a pass."""
        judged, inconclusive = self.total("programs"), self.total("inconclusive")
        if self.error or self.crash:
            return self.error or self.crash
        if (refused := self.total("untransformed")) > judged:
            return f"{refused:,} of {refused + judged:,} programs did not run: {self.first_refusal}"
        if inconclusive > judged:
            reason = "".join(why for why, _ in self.counter("inconclusive_reasons").most_common(1))
            total = inconclusive + judged
            return f"{inconclusive:,} of {total:,} programs were inconclusive ({reason})"
        return None if judged else "no program was judged"
