"""A campaign's runs laid end to end, in a size that does not grow."""

from typing import TypedDict

from tickwise.fuzzing.tally import Tally
from tickwise.fuzzing.target import BuildId

_MOST_SAMPLES = 240
_MOST_BUILDS = 400


class Sample(TypedDict):
    """Seconds and programs count from the start of the campaign."""

    seconds: float
    programs: int
    edges: int | None
    scheduling: int | None


class State(TypedDict):
    runtime: str  # its kind
    runs: int
    builds: list[BuildId]  # each that differed from the one before
    samples: list[Sample]
    inputs_when_minimised: int


def new_state(kind: str) -> State:
    return {"runtime": kind, "runs": 0, "builds": [], "samples": [], "inputs_when_minimised": 0}


class Timeline:
    """Adds one run to a state."""

    def __init__(self, state: State, build: BuildId) -> None:
        self._samples = state["samples"]
        self._origin = self._samples[-1] if self._samples else None
        builds = state["builds"]
        if not builds or builds[-1]["hash"] != build["hash"]:
            builds.append(build)
        del builds[:-_MOST_BUILDS]
        state["runs"] += 1
        self.previous_build = builds[-2] if len(builds) > 1 else None

    def sample(self, tally: Tally) -> None:
        """The last sample is the present. It stays once it is far enough from the one before."""
        samples, origin, coverage = self._samples, self._origin, tally.coverage
        now: Sample = {
            "seconds": round(tally.seconds + (origin["seconds"] if origin else 0), 3),
            "programs": tally.total("programs") + (origin["programs"] if origin else 0),
            "edges": coverage["edges"] if coverage else None,
            "scheduling": coverage["scheduling"] if coverage else None,
        }
        least_gap = max(1, now["seconds"] * 2 / _MOST_SAMPLES)
        if len(samples) > 1 and samples[-1]["seconds"] - samples[-2]["seconds"] < least_gap:
            samples.pop()
        samples.append(now)
        if len(samples) > _MOST_SAMPLES:
            # The one whose neighbours are closest, which keeps the rest evenly spread.
            del samples[min(range(1, len(samples) - 1), key=self._span_around)]

    def _span_around(self, index: int) -> float:
        return self._samples[index + 1]["seconds"] - self._samples[index - 1]["seconds"]
