"""Plants faults in the model, one at a time, and checks that its tests catch each.

Each fault is a changed copy of one source file, linked ahead of the library, so the checkout stays
as it is. Run `./test.sh faults`.
"""

import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[1]
FAULTS = ROOT / "model" / "tests" / "planted-faults.yaml"
TESTS = "model/model_tests"
LONGEST_TEST_SECONDS = 300


@dataclass(frozen=True)
class Fault:
    name: str
    file: str
    original: str
    planted: str


def command_for(build: Path, target: str) -> list[str]:
    """The compiler's own part of the command that Ninja runs, without its output options."""
    script = subprocess.check_output(
        ["ninja", "-t", "commands", "-s", target], cwd=build, text=True
    )
    words = shlex.split(next(part for part in script.split("&&") if "clang++" in part))
    for option in ("-o", "-c", "-MT", "-MF"):
        if option in words:
            del words[words.index(option) : words.index(option) + 2]
    return [word for word in words if word != "-MD"]


def first_failure(build: Path, fault: Fault, scratch: Path) -> str | None:
    text = (ROOT / "model" / fault.file).read_text()
    if text.count(fault.original) != 1:
        sys.exit(f"{FAULTS}: '{fault.name}': its original must occur once in model/{fault.file}")
    source, compiled, tests = (str(scratch / name) for name in ("fault.cpp", "fault.o", "tests"))
    Path(source).write_text(text.replace(fault.original, fault.planted))
    compiler = command_for(build, f"model/CMakeFiles/tickwise_model.dir/{fault.file}.o")
    subprocess.run([*compiler, "-w", "-c", source, "-o", compiled], cwd=build, check=True)
    linker, *arguments = command_for(build, TESTS)
    subprocess.run([linker, compiled, *arguments, "-o", tests], cwd=build, check=True)
    return run_tests(tests)


def run_tests(tests: str) -> str | None:
    run = subprocess.run(
        [tests, "--gtest_fail_fast", "--gtest_brief=1"],
        capture_output=True,
        text=True,
        errors="replace",
        timeout=LONGEST_TEST_SECONDS,
        check=False,
    )
    if run.returncode == 0:
        return None
    failed = (line.split()[3] for line in run.stdout.splitlines() if line.startswith("[  FAILED"))
    return next(failed, "a crash").rstrip(",")


def main(build: Path) -> int:
    if failure := run_tests(str(build / TESTS)):
        sys.exit(f"{failure} fails with no fault planted")
    faults = [Fault(**entry) for entry in yaml.safe_load(FAULTS.read_bytes())]
    missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        for fault in faults:
            failure = first_failure(build, fault, Path(scratch))
            missed += failure is None
            print(f"{fault.name}: {f'caught by {failure}' if failure else 'MISSED'}", flush=True)
    print(f"{len(faults) - missed} of {len(faults)} faults caught")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
