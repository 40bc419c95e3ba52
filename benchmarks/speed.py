"""Measures each speed goal beside what it is held against, and prints a Markdown table."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from support import peers
from support.paths import BUILD, FUZZER, TICKWISE
from support.timing import cost_of

BARE_WORKER = BUILD / "benchmarks" / "bare_worker_benchmark"
USUAL_NODES = 92
SIZES = {"small": 20, "usual": USUAL_NODES, "large": 920}
USUAL_PROGRAMS = 24_000
PROCESSES = 30
RUNS_OF_ONE_FILE = 21
SECONDS_FOR_CORES = 20


@dataclass(frozen=True)
class Programs:
    """Generated programs of one size, which every contestant gets."""

    seed: int
    size: str

    @property
    def flags(self) -> list[str]:
        return [f"--seed={self.seed}", f"--nodes={SIZES[self.size]}"]

    def count(self, of_usual_size: int) -> int:
        return of_usual_size * USUAL_NODES // max(SIZES[self.size], USUAL_NODES)

    def records(self, count: int, *flags: str) -> bytes:
        command = [str(FUZZER), "print", "--json", f"--programs={count}"]
        return subprocess.check_output([*command, *self.flags, *flags])

    def sources(self, count: int, *flags: str) -> list[str]:
        return [json.loads(line)["source"] for line in self.records(count, *flags).splitlines()]

    def files(self, count: int, folder: Path) -> list[Path]:
        command = [str(FUZZER), "print", f"--programs={count}", f"--out={folder}"]
        subprocess.run([*command, *self.flags], check=True)
        return sorted(folder.iterdir())


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def rate_row(what: str, size: str, rate: float, against: str, theirs: float, goal: float) -> None:
    form = "{:.0%}" if goal < 1 else "{:,.1f}x" if rate < 100 * theirs else "{:,.0f}x"
    ratio, wanted = form.format(rate / theirs), f"{goal:.0%}" if goal < 1 else f"{goal:g}x"
    row(
        what,
        size,
        f"{rate:,.0f}/s",
        against,
        f"{theirs:,.{1 if theirs < 100 else 0}f}/s",
        ratio,
        wanted,
    )


def fuzzing_rate(*flags: str) -> float:
    with tempfile.TemporaryDirectory() as out:
        command = [str(TICKWISE), "fuzz", "--json", f"--out={out}", *flags]
        report = json.loads(subprocess.check_output(command))
    return float(report["programs"] / report["seconds"])


def measure_peers(programs: Programs, installed_in: Path) -> None:
    for peer in peers.PEERS:
        count = programs.count(peer.programs)
        sources = programs.sources(count + count // 5, *peer.generator_flags)
        timed, warm_up = sources[:count], sources[count:]
        theirs = peers.time_peer(peer, warm_up, timed, installed_in)
        ours = peers.time_model(peer, warm_up, timed)
        same = sum(a == b for a, b in zip(ours.outputs, theirs.outputs, strict=True))
        against = f"{peer.name} (same output: {same / count:.0%})"
        rates = count / ours.seconds, count / theirs.seconds
        rate_row("The model", programs.size, rates[0], against, rates[1], peer.goal)


def measure_fuzzing(programs: Programs, files: list[Path]) -> None:
    count = programs.count(USUAL_PROGRAMS)
    processes = len(files) / sum(cost_of(["node", file]).cpu_seconds for file in files)
    worker = float(subprocess.check_output([BARE_WORKER], input=programs.records(count)))
    # A guided search decides the size of its programs.
    searches = [["--unguided"], []] if programs.size == "usual" else [["--unguided"]]
    for search in searches:
        for checks, goal in ((["--ideal-only"], 300), ([], 250)):
            what = f"`{' '.join(['fuzz', *checks, *search])}`"
            rate = fuzzing_rate(
                "--jobs=1", f"--programs={count}", *programs.flags, *checks, *search
            )
            rate_row(what, programs.size, rate, "a Node process each", processes, goal)
            if checks:
                rate_row(what, programs.size, rate, "the bare worker", worker, 0.8)


def measure_one_file(programs: Programs, file: Path) -> None:
    pairs = [
        (cost_of([TICKWISE, "run", file]).wall_seconds, cost_of(["node", file]).wall_seconds)
        for _ in range(RUNS_OF_ONE_FILE)
    ]
    ours, theirs = map(median, zip(*pairs, strict=True))
    times = f"{ours * 1000:.0f} ms", "`node FILE`", f"{theirs * 1000:.0f} ms"
    row("`./tickwise run FILE`", programs.size, *times, f"{ours / theirs:.2f}x", "2x at most")


def measure_cores(seed: int, cores: list[int]) -> None:
    rates = []
    for jobs in (1, 2):
        os.sched_setaffinity(0, cores[:jobs])
        rates.append(
            fuzzing_rate(f"--seed={seed}", f"--time={SECONDS_FOR_CORES}", f"--jobs={jobs}")
        )
    times = f"{rates[1]:,.0f}/s", "one core", f"{rates[0]:,.0f}/s"
    row("`fuzz` on two cores", "usual", *times, f"{rates[1] / rates[0]:.2f}x", "1.8x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(2**32))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    options = parser.parse_args()
    subprocess.run(
        ["cmake", "--build", BUILD, "--target", BARE_WORKER.name], check=True, stdout=sys.stderr
    )
    cores = sorted(os.sched_getaffinity(0))
    print(f"Seed {options.seed}\n")
    row("What", "Programs", "Rate", "Against", "Rate", "Ratio", "Goal")
    print("|---" * 7 + "|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        peers.install(folder)
        os.sched_setaffinity(0, cores[:1])
        for size in options.sizes:
            programs = Programs(options.seed, size)
            files = programs.files(PROCESSES, folder / size)
            measure_peers(programs, folder)
            measure_fuzzing(programs, files)
            measure_one_file(programs, files[0])
    if len(cores) > 1:
        measure_cores(options.seed, cores)


if __name__ == "__main__":
    main()
