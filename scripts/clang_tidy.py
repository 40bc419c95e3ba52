"""Runs clang-tidy on a build's sources, skipping those that were clean with the same inputs."""

import argparse
import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tickwise" / "clang-tidy"
JOBS = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or len(os.sched_getaffinity(0)))


@dataclass(frozen=True)
class Unit:
    source: Path
    directory: Path
    command: str


def read_units(build: Path) -> list[Unit]:
    """The project's own sources, each once even if several targets compile it."""
    units: dict[Path, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_bytes()):
        source = Path(entry["file"])
        if source.is_relative_to(ROOT) and source.relative_to(ROOT).parts[0] not in {
            ".env",
            "build",
        }:
            units.setdefault(source, Unit(source, Path(entry["directory"]), entry["command"]))
    return list(units.values())


def arguments(unit: Unit) -> list[str]:
    """The compiler and its flags, without the trailing `-o OBJECT -c SOURCE`."""
    words = shlex.split(unit.command)
    return words[: words.index("-o")]


def included_files(unit: Unit) -> list[str]:
    command = ["clang-scan-deps", "-format", "experimental-full", "--"]
    command += [*arguments(unit), "-c", str(unit.source)]
    scan = subprocess.run(command, cwd=unit.directory, stdout=subprocess.PIPE, check=True)
    files: list[str] = json.loads(scan.stdout)["translation-units"][0]["commands"][0]["file-deps"]
    return files


@functools.cache
def digest(file: str | Path) -> bytes:
    return hashlib.sha256(Path(file).read_bytes()).digest()


@functools.cache
def tidy_version() -> bytes:
    return subprocess.check_output(["clang-tidy", "--version"])


def cache_key(unit: Unit) -> str:
    """All that decides the result, but not where the checkout is."""
    key = hashlib.sha256(tidy_version())
    for word in [*arguments(unit), str(unit.source)]:
        key.update(word.replace(str(ROOT), "").encode() + b"\0")
    settings = [folder / ".clang-tidy" for folder in unit.source.parents]
    for file in [*filter(Path.exists, settings), *included_files(unit)]:
        key.update(digest(file))
    return key.hexdigest()


def check(unit: Unit) -> bool:
    try:
        clean_mark = CACHE / cache_key(unit)
    except subprocess.CalledProcessError:
        return False  # The scan has said which include is missing.
    if clean_mark.exists():
        return True
    _compiler, *flags = arguments(unit)
    command = ["clang-tidy", "--quiet", str(unit.source), "--", *flags]
    tidy = subprocess.run(command, cwd=unit.directory, capture_output=True, text=True, check=False)
    if tidy.returncode != 0:
        print(tidy.stdout or tidy.stderr, end="", flush=True)
        return False
    clean_mark.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a configured build folder")
    parser.add_argument("paths", type=Path, nargs="*", default=[ROOT], help="check only these")
    options = parser.parse_args()
    units = [
        unit
        for unit in read_units(options.build)
        if any(unit.source.is_relative_to(path.resolve()) for path in options.paths)
    ]
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(JOBS) as pool:
        clean = sum(pool.map(check, units))
    print(f"clang-tidy: {clean} of {len(units)} sources are clean")
    return 0 if 0 < clean == len(units) else 1


if __name__ == "__main__":
    sys.exit(main())
