"""Which lines of the model's promises and Node host a guided search on the real Node runs.

The model holds every version of Node, so some lines are out of the newest one's reach. Shorter
searches on --older Nodes tell which.

It needs llvm-profdata and llvm-cov of the compiler's major version on PATH.
"""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path

from support.paths import BUILD, ROOT

FUZZER = BUILD / "fuzz" / "tickwise-fuzz-profiled"
# Not node/utilities, which never touches the loop.
SOURCES = [str(file) for part in ("async", "host/node") for file in ROOT.glob(f"model/{part}/*.*")]


def search(runtime: str, seconds: float, seed: int, raw_profile: Path) -> None:
    command = [str(FUZZER), "run", f"--runtime={runtime}", f"--time={seconds}", f"--seed={seed}"]
    command += [f"--cases={ROOT / 'corpus' / name}" for name in ("es", "node")]
    environment = os.environ | {"LLVM_PROFILE_FILE": f"{raw_profile}%c"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        for record in map(json.loads, process.stdout or ()):
            if record["type"] == "error":
                raise SystemExit(record["message"])
            if record["type"] == "finding":
                print(json.dumps(record), flush=True)
            if record["type"] == "summary":
                print(
                    f"{runtime}: {record['programs']:,} programs, {len(record['hits'])} findings,",
                    f"inconclusive: {record['inconclusive_reasons']}",
                    flush=True,
                )


def count_lines(folder: Path, listing: Path | None) -> tuple[int, int]:
    """Those that the searches so far have run, and all."""
    profile = folder / "merged"
    subprocess.run(["llvm-profdata", "merge", "-o", profile, *folder.glob("raw-*")], check=True)
    subject = [str(FUZZER), f"-instr-profile={profile}", *SOURCES]
    if listing:
        listing.write_bytes(subprocess.check_output(["llvm-cov", "show", *subject]))
    summary = subprocess.check_output(["llvm-cov", "export", "-summary-only", *subject])
    lines = json.loads(summary)["data"][0]["totals"]["lines"]
    return lines["covered"], lines["count"]


def share(covered: int, count: int) -> str:
    return f"{covered:,} of {count:,} lines, {covered / count:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time", type=float, default=1800)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--older", nargs="+", default=[], metavar="PATH")
    parser.add_argument("--older-time", type=float, default=90, help="for each of them")
    parser.add_argument("--listing", type=Path, help="write each line with its count here")
    options = parser.parse_args()
    subprocess.run(["cmake", "--build", BUILD, "--target", FUZZER.name], check=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        search("node", options.time, options.seed, folder / "raw-newest")
        newest, count = count_lines(folder, options.listing)
        print("This Node:", share(newest, count))
        for number, runtime in enumerate(options.older):
            search(runtime, options.older_time, options.seed, folder / f"raw-{number}")
        together, _ = count_lines(folder, None)
    if options.older:
        print(
            "Without the lines that only older Nodes ran:", share(newest, count - together + newest)
        )
        print("All the Nodes together:", share(together, count))


if __name__ == "__main__":
    main()
