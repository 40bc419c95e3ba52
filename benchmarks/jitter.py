"""How much stall the orders that plain Node really prints need: the case for the default jitter.

Usage: benchmarks/run jitter [PROGRAMS [SEED]]
"""

import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path

import tickwise
from support.paths import FUZZER

WIDEST_JITTER_MS = 32


def needed_stall(file: Path) -> float | None:
    """None if the program has no race, or too many orders to list."""
    limits = tickwise.Limits()
    limits.paths = 2000
    listing = tickwise.orders(file, jitter_ms=WIDEST_JITTER_MS, limits=limits)
    if listing.incomplete or len(listing.orders) == 1:
        return None
    printed = subprocess.run(["node", file], capture_output=True, text=True, check=False).stdout
    stalls = (order.stall_ms for order in listing.orders if order.run.output.text == printed)
    return min(stalls, default=math.inf)


def main(programs: int = 600, seed: int = 1) -> None:
    command = [str(FUZZER), "print", "--json", "--goal=commonjs", f"--seed={seed}"]
    generated = subprocess.check_output([*command, f"--programs={programs}"]).splitlines()
    stalls = []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "program.cjs"
        for line in generated:
            file.write_text(json.loads(line)["source"])
            if (stall := needed_stall(file)) is not None:
                stalls.append(stall)
    print(f"{len(stalls)} of {programs} programs race; the order printed is within a jitter of")
    for jitter in (0, 1, 2, 4, 8, 16, WIDEST_JITTER_MS):
        print(f"{jitter:>4} ms for {sum(stall <= jitter for stall in stalls) / len(stalls):.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
