"""Which lines of the model's promises and Node host a guided search on the real Node runs.

It needs llvm-profdata and llvm-cov of the compiler's major version on PATH.
"""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "release"
FUZZER = BUILD / "fuzz" / "tickwise-fuzz-profiled"
SOURCES = [ROOT / "model" / "async", ROOT / "model" / "host" / "node"]
# These take the place of other files for Node 10 alone.
OLD_NODE_PREFIX = "legacy_"


def search(options: argparse.Namespace, folder: Path) -> Path:
    command = [str(FUZZER), "run", f"--time={options.time}", f"--seed={options.seed}"]
    command += [f"--cases={ROOT / 'corpus' / name}" for name in ("es", "node")]
    raw, profile = folder / "run.profraw", folder / "run.profdata"
    environment = os.environ | {"LLVM_PROFILE_FILE": f"{folder}/run%c.profraw"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        for record in map(json.loads, process.stdout or ()):
            if record["type"] == "error":
                raise SystemExit(record["message"])
            if record["type"] == "finding":
                print(json.dumps(record), flush=True)
            if record["type"] == "summary":
                counts = (f"{record[name]:,} {name}" for name in ("programs", "inconclusive"))
                print(*counts, f"{len(record['hits'])} findings", sep=", ")
                print(*record["inconclusive_reasons"], sep="\n")
    subprocess.run(["llvm-profdata", "merge", "-o", profile, raw], check=True)
    return profile


def share(files: list[dict[str, int]]) -> str:
    covered, count = (sum(lines[key] for lines in files) for key in ("covered", "count"))
    return f"{covered:,} of {count:,} lines, {covered / count:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time", type=float, default=1800)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--listing", type=Path, help="write each line with its count here")
    options = parser.parse_args()
    subprocess.run(["cmake", "--build", BUILD, "--target", FUZZER.name], check=True)
    with tempfile.TemporaryDirectory() as folder:
        profile = search(options, Path(folder))
        subject = [str(FUZZER), f"-instr-profile={profile}", *map(str, SOURCES)]
        summary = subprocess.check_output(["llvm-cov", "export", "-summary-only", *subject])
        if options.listing:
            options.listing.write_bytes(subprocess.check_output(["llvm-cov", "show", *subject]))
    files = {
        Path(file["filename"]).name: file["summary"]["lines"]
        for file in json.loads(summary)["data"][0]["files"]
    }
    print("All:", share(list(files.values())))
    current = [lines for name, lines in files.items() if not name.startswith(OLD_NODE_PREFIX)]
    print("Without the files for Node 10:", share(current))


if __name__ == "__main__":
    main()
