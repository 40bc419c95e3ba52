"""The model against @sinonjs/fake-timers and engine262, from source text to output, on one core.

Usage: .env/bin/python fuzz/benchmarks/peers.py [SEED]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "release"
TOOLS = {**os.environ, "PATH": f"{ROOT / '.env' / 'bin'}{os.pathsep}{os.environ['PATH']}"}

# A fake clock has nothing to stand in for these.
BEYOND_FAKE_TIMERS = (
    "ref refresh uncaught-exception rejection-events before-exit exit-event exit exit-code "
    "promise-timers abort emitter events-once event-target channel read-file date-wait "
    "performance-wait"
)


@dataclass(frozen=True)
class Peer:
    name: str
    package: str
    host: str
    without: str
    programs: int
    goal: int


PEERS = [
    Peer("fake-timers", "@sinonjs/fake-timers@15.5.0", "node", BEYOND_FAKE_TIMERS, 5000, 5),
    Peer(
        "engine262",
        "@engine262/engine262@0.0.1-feee93540bcd10b4469fc363980945d8bdffbb1e",
        "es",
        "with-resolvers promise-try",
        200,
        250,
    ),
]


def generate(peer: Peer, seed: int, count: int) -> list[str]:
    command = [str(BUILD / "fuzz" / "tickwise-fuzz"), "print", "--json", "--goal=commonjs"]
    command += [f"--seed={seed}", f"--programs={count}", f"--host={peer.host}"]
    command += [f"--without={feature}" for feature in peer.without.split()]
    return [json.loads(line)["source"] for line in subprocess.check_output(command).splitlines()]


def time_model(peer: Peer, sources: list[str]) -> tuple[float, list[str]]:
    """Through the Python API, so its cost counts against the model."""
    import tickwise
    from tickwise.api import find_profile

    profile = find_profile(peer.host)
    start = time.process_time()
    outputs = [tickwise.run(source, host=profile).output.text for source in sources]
    return time.process_time() - start, outputs


def compare(peer: Peer, seed: int, modules: Path) -> None:
    warm_up = generate(peer, seed + 1, peer.programs // 5)
    timed = generate(peer, seed, peer.programs)
    answer = subprocess.check_output(
        ["node", str(Path(__file__).with_suffix(".cjs")), peer.name],
        input=json.dumps({"warm_up": warm_up, "timed": timed}).encode(),
        env={**TOOLS, "NODE_PATH": str(modules)},
    )
    theirs = json.loads(answer)
    time_model(peer, warm_up)
    seconds, outputs = time_model(peer, timed)
    same = sum(ours == its for ours, its in zip(outputs, theirs["outputs"], strict=True))
    print(
        f"{peer.name}: {len(timed)} programs of {sum(map(len, timed)) // len(timed)} bytes, "
        f"{same} with the same output\n"
        f"  {len(timed) / theirs['seconds']:,.0f} programs/s against the model's "
        f"{len(timed) / seconds:,.0f}: {theirs['seconds'] / seconds:.1f}x (goal {peer.goal}x)"
    )


def main(seed: int) -> None:
    subprocess.run([ROOT / "tickwise", "--version"], check=True)
    # Importing it needs the build that this has just made.
    sys.path.insert(0, str(ROOT / "harness"))
    with tempfile.TemporaryDirectory() as folder:
        install = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder]
        subprocess.run([*install, *(peer.package for peer in PEERS)], env=TOOLS, check=True)
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
        for peer in PEERS:
            compare(peer, seed, Path(folder) / "node_modules")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1)
