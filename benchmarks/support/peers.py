"""The model beside @sinonjs/fake-timers and engine262, from source text to output."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import tickwise
from support.timing import timed
from tickwise.api import find_profile

# A fake clock has nothing to stand in for these.
BEYOND_FAKE_TIMERS = (
    "ref refresh uncaught-exception rejection-events before-exit exit-event exit exit-code "
    "promise-timers abort emitter events-once event-target channel read-file date-wait "
    "performance-wait promisify events-on capture-rejections listener-events timer-handle hrtime "
    "stdout warning inspection bad-argument using disposable-stacks async-context context-entry "
    "file-calls crypto bytes receive-message imports require-module dynamic-import streams "
    "web-streams"
)


@dataclass(frozen=True)
class Peer:
    name: str
    package: str
    host: str
    without: str
    programs: int  # of the usual size
    goal: int

    @property
    def generator_flags(self) -> list[str]:
        excluded = (f"--without={feature}" for feature in self.without.split())
        return ["--goal=commonjs", f"--host={self.host}", *excluded]


PEERS = [
    Peer("fake-timers", "@sinonjs/fake-timers@15.5.0", "node", BEYOND_FAKE_TIMERS, 5000, 16),
    Peer(
        "engine262",
        "@engine262/engine262@0.0.1-feee93540bcd10b4469fc363980945d8bdffbb1e",
        "es",
        "with-resolvers promise-try",
        200,
        250,
    ),
]


@dataclass(frozen=True)
class Timing:
    seconds: float  # of CPU
    outputs: list[str]


def install(folder: Path) -> None:
    command = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", str(folder)]
    subprocess.run([*command, *(peer.package for peer in PEERS)], check=True)


def time_peer(peer: Peer, warm_up: list[str], sources: list[str], installed_in: Path) -> Timing:
    answer = subprocess.check_output(
        ["node", Path(__file__).with_suffix(".cjs"), peer.name],
        input=json.dumps({"warm_up": warm_up, "timed": sources}).encode(),
        env=os.environ | {"NODE_PATH": str(installed_in / "node_modules")},
    )
    return Timing(**json.loads(answer))


def time_model(peer: Peer, warm_up: list[str], sources: list[str]) -> Timing:
    """Through the Python API, so its cost counts against the model."""
    profile = find_profile(peer.host)
    for source in warm_up:
        tickwise.run(source, host=profile)
    with timed() as cost:
        outputs = [tickwise.run(source, host=profile).output.text for source in sources]
    return Timing(cost.cpu_seconds, outputs)
