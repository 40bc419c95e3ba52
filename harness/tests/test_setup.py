"""The entry scripts, in a copy of the checkout, with a package manager and a CMake that pretend."""

import os
import shutil
import signal
import subprocess
import time

import pytest
from conftest import ROOT

# Logs its call, and makes an environment whose `python` prints its arguments.
MANAGER = """#!/bin/sh
echo "$*" >>"$LOGS/manager"
echo "noise from the package manager"
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2/bin"
printf '#!/bin/sh\\nshift 2\\nprintf "[%%s]" "$@"\\n' >"$2/bin/python"
cp "$LOGS/../cmake" "$2/bin/cmake"
chmod +x "$2"/bin/*
touch "$LOGS/half-made"
while [ -e "$LOGS/pause" ]; do sleep 0.02; done
[ ! -e "$LOGS/manager-fails" ]
"""
CMAKE = """#!/bin/sh
echo "noise from cmake"
if [ "$1" = --build ]; then
  echo "$4" >>"$LOGS/builds"
  [ ! -e "$LOGS/build-fails" ]
else
  mkdir -p "$4"
fi
"""
TOOLS = "cat chmod cmp cp find flock grep mkdir mv nproc realpath rm sed sleep touch tr"


class Checkout:
    def __init__(self, folder):
        self.root = folder / "a checkout"
        self.logs = folder / "logs"
        self.bin = folder / "bin"
        for part in (self.root / "model" / "tests", self.logs, self.bin):
            part.mkdir(parents=True)
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        for name in ("tickwise", "test.sh", "environment.yml"):
            shutil.copy(ROOT / name, self.root)
        (self.root / "model" / "a.cpp").touch()
        for tool in TOOLS.split():
            (self.bin / tool).symlink_to(shutil.which(tool))
        (folder / "cmake").write_text(CMAKE)
        (self.bin / "micromamba").write_text(MANAGER)
        (self.bin / "micromamba").chmod(0o755)

    def start(self, *words, script="tickwise"):
        return subprocess.Popen(
            [self.root / script, *words],
            cwd=self.logs,
            env={"PATH": str(self.bin), "LOGS": str(self.logs), "HOME": str(self.logs)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
        )

    def run(self, *words, script="tickwise"):
        process = self.start(*words, script=script)
        stdout, stderr = process.communicate(timeout=60)
        return process.returncode, stdout, stderr

    def start_and_pause(self):
        (self.logs / "pause").touch()
        process = self.start("first")
        while not (self.logs / "half-made").exists():
            assert process.poll() is None
            time.sleep(0.01)
        return process

    def log(self, name):
        path = self.logs / name
        return path.read_text().splitlines() if path.exists() else []

    def change(self, action):
        """File dates are coarse, so let the last build's lie in the past."""
        time.sleep(0.03)
        action()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.mark.parametrize("manager", ["micromamba", "mamba", "conda"])
def test_first_call_sets_up_and_the_second_does_nothing(checkout, manager):
    (checkout.bin / "micromamba").rename(checkout.bin / manager)
    status, stdout, stderr = checkout.run("run", "my file.js")
    assert (status, stdout) == (0, "[run][my file.js]")
    assert "noise from the package manager" in stderr

    assert checkout.run("again") == (0, "[again]", "")
    [call] = checkout.log("manager")
    assert "--override-channels --channel conda-forge " in call
    assert " nodejs=26." in call
    assert checkout.log("builds") == ["product"]


def test_every_package_is_pinned():
    _, _, packages = (ROOT / "environment.yml").read_text().partition("dependencies:")
    entries = [line for line in packages.splitlines() if line.lstrip().startswith("-")]
    assert entries
    assert [entry for entry in entries if "=" not in entry] == []


@pytest.mark.parametrize("script", ["tickwise", "test.sh"])
def test_no_package_manager_gets_one_line(checkout, script):
    (checkout.bin / "micromamba").unlink()
    status, stdout, stderr = checkout.run(script=script)
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    assert "micromamba, mamba or conda" in stderr


def test_killed_setup_starts_again(checkout):
    process = checkout.start_and_pause()
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    (checkout.root / ".env" / "debris").touch()
    (checkout.logs / "pause").unlink()

    assert checkout.run("second")[:2] == (0, "[second]")
    assert not (checkout.root / ".env" / "debris").exists()


@pytest.mark.parametrize("failure", ["manager-fails", "build-fails"])
def test_failed_step_runs_nothing_and_is_tried_again(checkout, failure):
    (checkout.logs / failure).touch()
    assert checkout.run("first")[:2] == (2, "")
    assert checkout.run("second")[:2] == (2, "")
    (checkout.logs / failure).unlink()
    assert checkout.run("third")[:2] == (0, "[third]")


def test_concurrent_calls_share_one_setup(checkout):
    first = checkout.start_and_pause()
    second = checkout.start("second")
    assert "waiting" in second.stderr.readline()
    (checkout.logs / "pause").unlink()

    assert [first.communicate()[0], second.communicate()[0]] == ["[first]", "[second]"]
    assert len(checkout.log("manager")) == len(checkout.log("builds")) == 1


@pytest.mark.parametrize(
    ("change", "environments", "builds"),
    [
        (lambda root: (root / "model" / "a.cpp").write_text("int a;"), 1, 2),
        (lambda root: (root / "model" / "a.cpp").unlink(), 1, 2),
        (lambda root: (root / "model" / "tests" / "b.cpp").touch(), 1, 1),
        (lambda root: (root / "environment.yml").touch(), 1, 2),
        (lambda root: (root / "environment.yml").write_text("  - python=3.14\n"), 2, 2),
        (lambda root: shutil.rmtree(root / ".env"), 2, 2),
        (lambda root: shutil.rmtree(root / "build"), 1, 2),
    ],
    ids=["edit", "removal", "test", "same-pins", "new-pins", "no-environment", "no-build"],
)
def test_only_what_changed_is_made_again(checkout, change, environments, builds):
    checkout.run()
    checkout.change(lambda: change(checkout.root))
    assert checkout.run("next")[:2] == (0, "[next]")
    assert (len(checkout.log("manager")), len(checkout.log("builds"))) == (environments, builds)


def test_moved_checkout_gets_a_new_environment(checkout):
    checkout.run()
    checkout.root = checkout.root.rename(checkout.root.with_name("moved"))
    assert checkout.run("next")[:2] == (0, "[next]")
    assert f"--prefix {checkout.root}/.env " in checkout.log("manager")[1]


def test_linked_environment_is_left_alone(checkout, tmp_path):
    checkout.run()
    own = (checkout.root / ".env").rename(tmp_path / "own")
    (checkout.root / ".env").symlink_to(own)
    checkout.change(lambda: (checkout.root / "environment.yml").write_text("  - python=3.14\n"))

    assert checkout.run("next")[:2] == (0, "[next]")
    assert len(checkout.log("manager")) == 1
    assert (checkout.root / ".env").readlink() == own


def test_unknown_stage_is_refused(checkout):
    status, _, stderr = checkout.run("ruff", "nonsense", script="test.sh")
    assert status == 2
    assert "the stages are: format" in stderr
    assert checkout.log("manager") == []
