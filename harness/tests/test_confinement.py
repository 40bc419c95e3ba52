"""A confined program reaches nothing. Each attempt is also made unconfined, where it must work."""

import json
import os
import shutil
import socket

import pytest
from conftest import NODE

from tickwise import runtimes
from tickwise._native import Goal, Job, OracleError, Schedule

pytestmark = pytest.mark.usefixtures("_built")

ATTEMPTS = {
    "read": "fs.readFileSync(at.file)",
    "list": "fs.readdirSync(at.folder)",
    "write": "fs.writeFileSync(at.file, 'changed')",
    "create": "fs.writeFileSync(`${at.folder}/new`, '')",
    "truncate": "fs.truncateSync(at.file)",
    "truncate by opening": "fs.openSync(at.file, fs.constants.O_TRUNC)",
    "write itself": "fs.appendFileSync(__filename, '')",
    "chmod": "fs.chmodSync(at.file, 0o777)",
    "touch": "fs.utimesSync(at.file, 1, 1)",
    "link": "fs.symlinkSync(at.file, `${at.folder}/link`)",
    "remove": "fs.unlinkSync(at.file)",
    "inherited descriptor": "fs.writeSync(at.descriptor, 'x')",
    "environment": "process.env.TICKWISE_TEST_SECRET.length",
    "parent's environment": "fs.readFileSync(`/proc/${process.ppid}/environ`)",
    "signal": "process.kill(process.ppid, 0)",
    "process": "require('child_process').execFileSync('/bin/true')",
    "tcp": "await reached(require('net').connect(at.port, '127.0.0.1'))",
    "unix socket": "await reached(require('net').connect(at.socket))",
    "udp": "const udp = require('dgram').createSocket('udp4');"
    "udp.bind(0, '127.0.0.1'); await require('events').once(udp, 'listening')",
}


def run(oracle, source, goal=Goal.COMMONJS, schedule=None):
    [seen] = oracle.run_fresh([Job(source, goal, schedule)])
    return seen


@pytest.fixture
def surroundings(tmp_path, monkeypatch):
    monkeypatch.setenv("TICKWISE_TEST_SECRET", "hunter2")
    (tmp_path / "own").write_text("private")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.create_server(str(tmp_path / "s"), family=socket.AF_UNIX),
        (tmp_path / "log").open("w") as log,
    ):
        descriptor = os.dup2(log.fileno(), 200)
        yield {
            "folder": str(tmp_path),
            "file": str(tmp_path / "own"),
            "socket": str(tmp_path / "s"),
            "port": tcp.getsockname()[1],
            "descriptor": descriptor,
        }
        os.close(descriptor)


def what_works(oracle, surroundings):
    tries = "".join(
        f"try {{ {code}; console.log({json.dumps(name)}); }} catch {{}}\n"
        for name, code in ATTEMPTS.items()
    )
    seen = run(
        oracle,
        f"const fs = require('fs'), at = {json.dumps(surroundings)};"
        "const reached = (socket) => require('events').once(socket, 'connect');"
        f"(async () => {{ {tries} console.log('end'); process.exit(); }})();",
    )
    return seen.output.lines


@pytest.mark.parametrize("name", ["node", "bun", "deno"])
def test_nothing_is_within_reach(name, surroundings, tmp_path):
    if not shutil.which(name):
        pytest.skip(f"needs {name}")
    flags = ["--allow-write", "--allow-net", "--allow-run"] * (name == "deno")
    confined = runtimes.open_runtime(name, arguments=flags, confined=True)
    assert what_works(confined, surroundings) == ["end"]
    assert (tmp_path / "own").read_text() == "private"


def test_unconfined_all_of_it_is(surroundings):
    assert what_works(runtimes.open_runtime("node"), surroundings) == [*ATTEMPTS, "end"]


@pytest.mark.parametrize("goal", [Goal.COMMONJS, Goal.MODULE])
def test_the_clock_is_controlled_and_a_program_reads_itself(goal):
    source = (
        "const fs = process.getBuiltinModule('fs'); setTimeout(() => console.log('late'), 1e7);"
        "console.log(fs.readFileSync(process.argv[1], 'utf8').slice(0, 5));"
    )
    seen = run(runtimes.open_runtime("node", confined=True), source, goal, Schedule())
    assert (seen.controlled, seen.output.lines) == (True, ["const", "late"])


def test_what_is_named_readable_is(surroundings, tmp_path):
    oracle = runtimes.open_runtime("node", confined=True, readable=[tmp_path])
    assert what_works(oracle, surroundings) == ["read", "list", "end"]


def test_a_wrapper_works_and_is_confined_too(surroundings, tmp_path):
    (tmp_path / "first.cjs").write_text("globalThis.wrapped = 'yes';")
    wrapper = tmp_path / "wrapper"
    wrapper.write_text(f'#!/bin/sh\nexec "{NODE}" -r "$(dirname "$0")/first.cjs" "$@"\n')
    wrapper.chmod(0o755)
    oracle = runtimes.open_runtime(str(wrapper), confined=True)
    assert run(oracle, "console.log(wrapped)").output.lines == ["yes"]
    assert what_works(oracle, surroundings) == ["process", "end"]


def test_arguments_and_preloads_never_run_unconfined(tmp_path):
    mark = f"try {{ require('fs').writeFileSync('{tmp_path}/mark', ''); }} catch {{}}"
    (tmp_path / "first.cjs").write_text(mark)
    early = f"--import=data:text/javascript,{mark.replace('require', 'process.getBuiltinModule')}"
    runtimes.open_runtime("node", confined=True, arguments=[early], preload=tmp_path / "first.cjs")
    assert not (tmp_path / "mark").exists()
    runtimes.open_runtime("node", arguments=[early])
    assert (tmp_path / "mark").exists()


def test_the_embedded_engine_runs_confined():
    assert run(runtimes.open_runtime("v8", confined=True), "console.log(1)").output.lines == ["1"]


def test_a_browser_takes_no_arguments():
    if not shutil.which("chromium"):
        pytest.skip("needs Chromium")
    with pytest.raises(OracleError, match="--trust"):
        runtimes.open_runtime("chromium", confined=True, arguments=["--mute-audio"])
