import json
import os
import pty
import re
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from conftest import NODE
from programs import LATE_MICROTASKS, killing_once

from tickwise.fuzzing.tally import Tally


def test_node_agrees_and_the_jobs_share_the_programs(cli):
    result = cli("fuzz", "--json", "--programs=301", "--jobs=2", "--seed=7", "--ideal-only")
    report = result.json
    assert (result.returncode, report["findings"], report["seed"]) == (0, [], 7)
    assert report["programs"] + report["inconclusive"] == 301
    assert report["checks"]["ideal"]["programs"] == report["programs"] > 290
    assert report["seconds"] > 0


def test_summary_counts_each_check(cli):
    result = cli("fuzz", "--time=2", "--jobs=1", "--seed=7")
    assert result.returncode == 0, result.stdout
    rows = re.findall(r"^ ([a-z-]+) +\d", result.stdout, re.MULTILINE)
    assert set(rows) == {"ideal", "stalls", "replay", "real-clock", "audit"}
    assert result.stdout.endswith(" 0 findings\n")


def test_late_microtasks_are_found_and_the_finding_stands_alone(cli):
    preload = cli.write("late.js", LATE_MICROTASKS)
    flags = ["--programs=200", "--jobs=1", "--seed=7", "--ideal-only", "--out=found"]
    result = cli("fuzz", "--json", "--preload", preload, *flags)
    assert result.returncode == 1
    finding = result.json["findings"][0]
    file = cli.folder / finding["file"]
    assert (file.parent, file.stem) == (cli.folder / "found/findings", finding["id"])
    assert finding["known"] is False

    def node(*words):
        return subprocess.run([NODE, *words], capture_output=True, check=False).stdout

    assert node("-r", cli.folder / preload, file) != node(file)
    assert cli("diff", "--preload", preload, file).returncode == 1
    assert cli("diff", file).returncode == 0


@pytest.mark.parametrize(
    ("judged", "inconclusive", "trouble"),
    [
        (0, 0, "no program was judged"),
        (4, 6, "6 of 10 programs were inconclusive (why)"),
        (6, 4, None),
    ],
)
def test_run_that_says_too_little_is_no_pass(judged, inconclusive, trouble):
    tally = Tally()
    for job in range(2):
        counts = {"programs": judged // 2, "inconclusive": inconclusive // 2, "untransformed": 0}
        tally.update(job, counts | {"inconclusive_reasons": {"why": inconclusive // 2}})
    assert tally.trouble == trouble


def session_members(session):
    """The live processes that descend from the command, even those that lost their parent."""
    members = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            name, _, fields = stat.read_text().partition("(")[2].rpartition(")")
            state, _parent, _group, member_of = fields.split()[:4]
            if int(member_of) == session and state != "Z":
                members[int(stat.parent.name)] = name
    return members


@contextmanager
def fuzzing_on_a_terminal(cli):
    """Gives the process and what it has drawn, once it shows progress. Checks that none is left."""
    screen, terminal = pty.openpty()
    cli.environment["TERM"] = "xterm"
    words = ["fuzz", "--json", "--time=600", "--jobs=2", "--ideal-only"]
    with cli.start(*words, stderr=terminal, start_new_session=True) as process:
        os.close(terminal)
        try:
            drawn = b""
            while not re.search(rb"[1-9][\d,]* programs judged", drawn):
                drawn += os.read(screen, 4096)
            yield process, drawn
        finally:
            process.kill()
            os.close(screen)
    deadline = time.monotonic() + 30
    while session_members(process.pid) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert session_members(process.pid) == {}


def test_interrupt_keeps_the_counts(cli):
    with fuzzing_on_a_terminal(cli) as (process, _):
        os.killpg(process.pid, signal.SIGINT)
        report = json.loads(process.communicate(timeout=60)[0])
    assert (process.returncode, report["error"], report["findings"]) == (130, "interrupted", [])
    assert report["programs"] > 0


@pytest.mark.parametrize(
    ("how", "status", "death"), [("SIGKILL", 0, "Killed"), ("SIGUSR2", 2, "User defined signal 2")]
)
def test_dead_job_is_replaced_and_only_its_own_fault_spoils_the_run(cli, how, status, death):
    flags = ["--programs=200", "--jobs=1", "--seed=7", "--check=ideal", "--unguided"]
    result = cli(
        "fuzz", "--json", "--preload", cli.write("kill.js", killing_once("job", how)), *flags
    )
    report = result.json
    assert (result.returncode, report["deaths"]) == (status, [f"a fuzzing job died ({death})"])
    assert report["programs"] + report["inconclusive"] == 200


def test_unknown_feature_is_named(cli):
    result = cli("fuzz", "--programs=1", "--without=nope")
    assert result.returncode == 2
    assert result.stderr.endswith("tickwise: --without: no feature is named nope\n")


@pytest.mark.parametrize("no_color", ["", "1"])
def test_progress_honours_no_color_and_a_kill_leaves_nothing(cli, no_color):
    cli.environment["NO_COLOR"] = no_color
    with fuzzing_on_a_terminal(cli) as (process, drawn):
        process.kill()
    assert bool(re.search(rb"\x1b\[[39]\d[\d;]*m", drawn)) == (not no_color)
