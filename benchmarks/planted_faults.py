"""How soon the guided and the unguided search find each planted fault, and how small they get it.

Time is the CPU time of the whole process tree from its start to a small, confirmed finding, so
it stands for one core however busy the machine is.
"""

import argparse
import json
import math
import subprocess
from collections import defaultdict
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import median

from support.paths import BUILD, ROOT
from support.timing import timed

FAULTS = ROOT / "fuzz" / "tests" / "faults"
SEARCHES = {"guided": "tickwise-fuzz-guided", "unguided": "tickwise-fuzz"}
GOAL_SECONDS = 10
GOAL_LINES = 8
GOAL_LINES_IN_LIBRARY = 12


@dataclass(frozen=True)
class Hunt:
    """One search for one fault. A miss took infinitely long."""

    fault: str
    search: str
    seed: int
    seconds: float = math.inf
    programs: float = math.inf
    id: str = ""
    cause: str = ""
    source: str = ""

    @property
    def lines(self) -> int:
        return self.source.count("\n")


def is_small(fault: str, source: str) -> bool:
    goal = GOAL_LINES_IN_LIBRARY if fault.startswith("library/") else GOAL_LINES
    return source.count("\n") <= goal


def hunt(fault: Path, search: str, seed: int, options: argparse.Namespace) -> Hunt:
    name = f"{fault.parent.name}/{fault.stem}"
    command = [options.build / "fuzz" / SEARCHES[search], "run", "--ideal-only"]
    command += ["--seed", str(seed), "--programs", str(options.programs), "--preload", fault]
    if search == "guided":
        command += [f"--cases={ROOT / 'corpus' / host}" for host in ("es", "node")]
    finding, is_done = None, False
    with (
        timed() as cost,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process,
    ):
        for record in map(json.loads, process.stdout or ()):
            if record["type"] == "error":
                raise SystemExit(f"{name}: {record['message']}")
            if record["type"] == "finding" and not record["flaky"] and not is_done:
                finding, is_done = record, is_small(name, record["source"])
                if is_done:
                    process.terminate()
    if process.returncode != (1 if finding else 0):
        raise SystemExit(f"{name}: the {search} search failed with seed {seed}")
    if finding is None:
        return Hunt(name, search, seed)
    seconds = cost.cpu_seconds
    programs = finding["original"]["index"] + 1
    return Hunt(
        name, search, seed, seconds, programs, finding["id"], finding["cause"], finding["source"]
    )


def cells(hunts: list[Hunt]) -> list[str]:
    found = [one for one in hunts if one.id]
    seconds = median(one.seconds for one in hunts)
    programs = median(one.programs for one in hunts)
    return [
        f"{len(found)}/{len(hunts)}",
        f"{seconds:.1f}" if math.isfinite(seconds) else "missed",
        f"{programs:.0f}" if math.isfinite(programs) else "",
        str(max((one.lines for one in found), default="")),
    ]


def report(hunts: list[Hunt]) -> None:
    by_fault: dict[str, list[Hunt]] = defaultdict(list)
    faults_by_id: dict[str, set[str]] = defaultdict(set)
    for one in hunts:
        by_fault[one.fault].append(one)
        if one.id:
            faults_by_id[one.id].add(one.fault)

    heads = [head for search in SEARCHES for head in (search, "seconds", "programs", "most lines")]
    print("| Fault |", " | ".join(heads), "| ids |")
    print("|---" * (len(heads) + 2) + "|")
    for fault, own in by_fault.items():
        row = [cell for s in SEARCHES for cell in cells([one for one in own if one.search == s])]
        ids = len({one.id for one in own if one.id})
        print(f"| {fault} |", " | ".join(row), f"| {ids} |")
    print()
    for search in SEARCHES:
        own = [one for one in hunts if one.search == search]
        met = sum(one.seconds <= GOAL_SECONDS and is_small(one.fault, one.source) for one in own)
        print(f"{search}: {met} of {len(own)} runs have a small finding within {GOAL_SECONDS} s")
    for shared, faults in faults_by_id.items():
        if len(faults) > 1:
            print(f"{shared} is the id of {', '.join(sorted(faults))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", type=Path, default=sorted(FAULTS.glob("*/*.cjs")))
    parser.add_argument("--seeds", type=int, nargs="+", default=range(1, 11))
    parser.add_argument("--programs", type=int, default=30_000, help="give up after so many")
    parser.add_argument("--build", type=Path, default=BUILD)
    parser.add_argument("--json", type=Path, help="also write every run here, with its program")
    options = parser.parse_args()
    hunts = [
        hunt(fault, search, seed, options)
        for fault in options.faults
        for seed in options.seeds
        for search in SEARCHES
    ]
    report(hunts)
    if options.json:
        runs = [{k: v for k, v in asdict(one).items() if v != math.inf} for one in hunts]
        options.json.write_text(json.dumps({"version": 1, "runs": runs}, indent=1))


if __name__ == "__main__":
    main()
