"""How much faster `fuzz` judges programs on a runtime than a process for each would run them.

Usage: benchmarks/run steering RUNTIME [SECONDS]
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from support.paths import FUZZER, TICKWISE
from support.timing import cost_of, timed
from tickwise import runtimes

PLAIN_RUNS = 100


def main(name: str, seconds: str = "60") -> None:
    runtime = runtimes.open_runtime(name).info
    plain = [runtime.executable, *["run", "--allow-read"] * (runtime.kind == "deno")]
    with tempfile.TemporaryDirectory() as folder:
        programs = Path(folder, "programs")
        subprocess.check_call([FUZZER, "print", f"--programs={PLAIN_RUNS}", f"--out={programs}"])
        # A program on which the runtime hangs would count for more than all the others.
        costs = [cost_of(["timeout", "1", *plain, file]) for file in programs.iterdir()]
        flags = [f"--runtime={name}", f"--time={seconds}", f"--out={folder}/out", "--seed=1"]
        with timed() as whole:
            command = [str(TICKWISE), "fuzz", "--json", "--jobs=1", *flags]
            report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    each = sorted(cost.cpu_seconds for cost in costs)[len(costs) // 2]
    rate = report["programs"] / whole.cpu_seconds
    judging = sum(check["seconds"] for check in report["checks"].values()) / report["seconds"]
    print(f"{runtime.name}, in programs for each second of CPU time")
    print(f"  a process for each: {1 / each:,.0f}")
    print(f"  fuzz: {rate:,.0f}, which is {rate * each:.1f} times as many")
    print(f"  It took {whole.wall_seconds:.1f} s, and spent {judging:.0%} of that on judging.")


if __name__ == "__main__":
    main(*sys.argv[1:])
