import errno
import json
import os
import shlex
import shutil
import signal
import subprocess
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from conftest import NODE, ROOT, CommandLine
from programs import LATE_MICROTASKS, RACE

from tickwise import files
from tickwise.fuzzing import store
from tickwise.fuzzing.findings import program_text
from tickwise.fuzzing.tally import Tally
from tickwise.fuzzing.timeline import Timeline, new_state

SHORT = ["fuzz", "--json", "--jobs=1", "--seed=7", "--check=ideal", "--unguided", "--out=out"]
# With these left out, only a stored finding can show the fault.
BLIND = [*SHORT, "--programs=4", "--without=microtask"]
SWITCHED = f'if (process.env.LATE && process.execArgv.includes("--no-opt")) {{ {LATE_MICROTASKS} }}'


@pytest.fixture(scope="module")
def first_night(_built, tmp_path_factory):
    cli = CommandLine(tmp_path_factory.mktemp("first-night"))
    preload = cli.write("late.js", SWITCHED)
    settings = ["--env=LATE=1", "--runtime-arg=--no-opt", "--timeout=60", "--without=tick"]
    result = cli(*SHORT, "--programs=20", "--preload", preload, *settings)
    assert result.returncode == 1, result.stderr
    return cli.folder, result.json


@pytest.fixture
def finding(cli, first_night):
    """The first night's campaign is in `out`, with this finding alone."""
    folder, report = first_night
    shutil.copytree(folder / "out", cli.folder / "out")
    (kept,) = (one for one in report["findings"] if one["cause"] == "order: microtask")
    for path in (cli.folder / "out/findings").iterdir():
        if path.stem != kept["id"]:
            path.unlink()
    return kept


def record_path(cli, finding):
    return (cli.folder / finding["file"]).with_suffix(".json")


def change_record(cli, finding, **fields):
    path = record_path(cli, finding)
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def test_finding_is_triaged_and_its_report_reproduces_it(cli, finding):
    assert (finding["status"], finding["suspect"], finding["last_good"]) == ("new", "runtime", None)
    assert finding["observed"]["stderr"] == ""
    assert "Microtasks run in the order in which they were queued" in finding["rule"]
    record = json.loads(record_path(cli, finding).read_text())
    recorded = [record[field] for field in ("env", "runtime_args", "timeout", "without")]
    assert recorded == [["LATE"], ["--no-opt"], 60, ["tick"]]

    report = (cli.folder / finding["report"]).read_text()
    assert f"```js\n{finding['source']}```" in report
    alone = report.partition("With the runtime alone:\n\n```sh\n")[2].partition("\n")[0]
    printed = subprocess.check_output(shlex.split(alone), text=True, env={"LATE": "1"}).splitlines()
    assert printed == finding["observed"]["lines"] != finding["expected"]["lines"]


def test_finding_is_followed_from_build_to_build(cli, finding):
    def night(preload):
        result = cli(*BLIND, "--preload", cli.write("build.js", preload))
        (entry,) = result.json["findings"] + result.json["fixed"]
        assert (entry["id"], entry["file"]) == (finding["id"], finding["file"])
        builds = [entry[field] and entry[field]["hash"] for field in ("first_bad", "last_good")]
        return result.json["build"]["hash"], (result.returncode, entry["status"], *builds)

    first = finding["first_bad"]["hash"]
    (cli.folder / finding["file"]).write_text("queueMicro")
    second, outcome = night(LATE_MICROTASKS)
    assert outcome == (1, "still-there", first, None)
    assert (cli.folder / finding["file"]).read_text() == finding["source"]
    third, outcome = night("// put right")
    assert outcome == (0, "fixed", first, third)
    fourth, outcome = night(LATE_MICROTASKS + "// broken again")
    assert outcome == (1, "returned", fourth, third)
    assert len({first, second, third, fourth}) == 4


def test_reference_that_shares_the_fault_puts_the_model_under_suspicion(cli, finding):
    late = cli.folder / cli.write("late.js", LATE_MICROTASKS)
    wrapper = cli.folder / cli.write("yesterday", f'#!/bin/sh\nexec {NODE} -r {late} "$@"\n')
    wrapper.chmod(0o755)
    change_record(cli, finding, triage=None)
    result = cli(*BLIND, "--preload", late, "--reference", wrapper)
    assert [one["suspect"] for one in result.json["findings"]] == ["model"]


def test_reports_keep_a_programs_text_as_text(cli, finding):
    hostile = "// </pre><script>alert(1)</script> ``` \x01 ]]>\n"
    change_record(cli, finding, source=hostile + finding["source"])
    assert cli(*BLIND, "--preload", cli.write("late.js", LATE_MICROTASKS)).returncode == 1
    page = (cli.folder / "out/report.html").read_text()
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "<polyline" in page
    assert 'id="pairs"' in page
    suite = ElementTree.parse(cli.folder / "out/report.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("2", "1", "0")
    assert f"````js\n{hostile.replace('\x01', '␁')}" in (cli.folder / finding["report"]).read_text()


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("campaign.json", lambda text: text[:10], "campaign.json:2: it is cut short"),
        ("findings/*.json", lambda text: "", ".json:1: it is cut short"),
        ("findings/*.json", lambda text: text.replace('"goal"', '"gaol"'), "field `goal`"),
        ("campaign.json", lambda text: '{"version": 3}', "it has format 3"),
    ],
)
def test_damaged_record_is_named_and_left_alone(cli, finding, name, damage, message):
    (path,) = (cli.folder / "out").glob(name)
    damaged = damage(path.read_text())
    path.write_text(damaged)
    result = cli(*BLIND)
    assert (result.returncode, path.read_text()) == (2, damaged)
    assert message in result.stderr


def test_campaign_keeps_to_one_kind_of_runtime(cli, finding):
    result = cli(*BLIND, "--runtime=v8")
    assert result.returncode == 2
    assert "out holds a campaign on node" in result.stderr


def test_second_campaign_is_refused_until_the_first_is_killed(cli, finding):
    late = ["--preload", cli.write("late.js", LATE_MICROTASKS)]
    with cli.start(*SHORT, *late, "--time=600") as first:
        try:
            assert "replaying 1 stored finding" in first.stderr.readline()
            second = cli(*BLIND)
        finally:
            first.send_signal(signal.SIGKILL)
    assert second.returncode == 2
    assert "another campaign is running in out" in second.stderr
    assert finding["file"] in [one["file"] for one in cli(*BLIND, *late).json["findings"]]


def test_failed_write_spoils_no_file_and_the_finding_is_still_told(cli, finding):
    record = record_path(cli, finding)
    report = record.with_suffix(".md")
    report.unlink()
    report.mkdir()
    result = cli(*BLIND, "--preload", cli.write("late.js", LATE_MICROTASKS))
    assert (result.returncode, json.loads(record.read_text())["source"]) == (2, finding["source"])
    assert result.json["error"].startswith(f"cannot write out/findings/{report.name}")
    assert [one["source"] for one in result.json["findings"]] == [finding["source"]]


def test_full_disk_gives_up_the_reserve_for_a_finding(cli, finding, monkeypatch):
    def fsync_with_room_only_in_the_reserve(_):
        if (cli.folder / "full/.lock").stat().st_blocks:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    record = json.loads(record_path(cli, finding).read_text())
    monkeypatch.setattr(files.os, "fsync", fsync_with_room_only_in_the_reserve)
    with store.open_store(cli.folder / "full") as full:
        full.save_finding(record)
        assert full.failure.endswith("No space left on device")
        assert full.read() == (None, {finding["id"]: record})


def test_timeline_stays_small_and_even_over_many_nights():
    state = new_state("node")
    for night in range(6):
        timeline = Timeline(state, {"hash": str(night // 2)})
        tally = Tally()
        tally.begin(0)
        for second in range(10, 30_001, 10):
            tally.update(0, {"seconds": second, "programs": 2 * second})
            timeline.sample(tally)
    times = [sample["seconds"] for sample in state["samples"]]
    assert len(times) <= 240
    assert max(after - before for before, after in pairwise(times)) < 2_000
    assert (times[-1], state["samples"][-1]["programs"]) == (180_000, 360_000)
    assert ([one["hash"] for one in state["builds"]], state["runs"]) == (["0", "1", "2"], 6)


def test_jobs_with_different_features_add_up():
    tally = Tally()
    tally.update(0, {"meetings": {"features": ["a", "c"], "counts": [[5], [1, 2]]}})
    tally.update(1, {"meetings": {"features": ["a", "b", "c"], "counts": [[1], [0, 3], [1, 2, 4]]}})
    assert tally.feature_pairs == {"features": ["a", "b", "c"], "counts": [[6], [0, 3], [2, 2, 6]]}


def presence(result):
    return result.returncode, [one["present"] for one in result.json["findings"]]


def test_trusted_replay_uses_what_the_finding_records(cli, finding):
    trusted = ["replay", "--json", "--trust", "--runs=2"]
    unset = cli(*trusted, "out")
    assert presence(unset) == (2, [None])
    assert "--env=LATE" in unset.json["findings"][0]["reason"]
    cli.environment["LATE"] = "1"
    assert presence(cli(*trusted, "out")) == (1, [True])
    assert presence(cli(*trusted, "--env=LATE=", finding["report"])) == (0, [False])
    builds = ["--runtime=node", "--runtime=./missing"]
    assert presence(cli(*trusted, finding["file"], *builds)) == (2, [True, None])


def test_the_reports_replay_command_needs_no_trust(cli, finding):
    report = (cli.folder / finding["report"]).read_text()
    command = shlex.split(report.partition("```sh\ntickwise ")[2].partition("\n")[0])
    assert "LATE is not set" in cli(*command).stderr
    cli.environment["LATE"] = "1"
    assert presence(cli(*command, "--json")) == (1, [True])


def test_replay_runs_often_enough_for_a_fault_that_comes_and_goes(cli, finding):
    counter = json.dumps(str(cli.folder / "runs"))
    sometimes = f"""
        const fs = require("fs");
        fs.appendFileSync({counter}, ".");
        if (fs.statSync({counter}).size > 6) {{ {LATE_MICROTASKS} }}"""
    rare = cli.write("rare.js", sometimes)
    result = cli("replay", "--json", "--trust", "--preload", rare, finding["file"])
    assert presence(result) == (1, [True])
    assert result.json["findings"][0]["runs"] > 1


def test_replay_pins_the_schedule(cli, finding):
    stalled = cli("orders", "--json", cli.write("race.cjs", RACE)).json["orders"][1]
    # Only an immediate that comes after the timeout goes wrong.
    fault = """
        const log = console.log;
        let late = false;
        console.log = (line) => {
          late ||= line === "timeout";
          if (!(late && line === "immediate")) log(line);
        };"""
    words = ["replay", "--json", "--runs=1", "--plain", "--preload", cli.write("fault.js", fault)]
    expected = {"lines": stalled["lines"], "exit_code": 0}
    record = {"source": RACE, "check": "replay", "schedule": stalled["schedule"]}
    change_record(cli, finding, **record, expected=expected)
    stands_alone = cli.write("stalled.cjs", program_text(record))
    result = cli(*words, finding["file"], stands_alone, "race.cjs")
    assert presence(result) == (1, [True, True, False])


@pytest.mark.parametrize("words", [["missing.cjs"], ["--nonsense"]])
def test_bisect_never_blames_a_commit_for_bad_usage(cli, words):
    assert cli("replay", "--bisect", *words).returncode == 125


def test_git_bisect_finds_the_commit_past_those_that_cannot_tell(cli, finding):
    def git(*words):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        command = ["git", *identity, *map(str, words)]
        return subprocess.check_output(command, cwd=cli.folder, env=cli.environment, text=True)

    commits = {
        "old": "",
        "good": "// fine",
        "bad": LATE_MICROTASKS,
        "still bad": LATE_MICROTASKS + "// later",
        "does not start": "throw 1;",
        "goes wrong in another way": "delete globalThis.queueMicrotask;",
        "new": LATE_MICROTASKS,
    }
    git("init", "--quiet")
    for subject, library in commits.items():
        git("add", cli.write("library.js", library))
        git("commit", "--quiet", "--message", subject)
    git("branch", "newest")
    replay = ["replay", "--bisect", "--runs=1", "--plain", "--preload=library.js", finding["file"]]
    git("bisect", "start", "newest", "newest~6")
    git("checkout", "--quiet", "newest~1")
    assert cli(*replay).returncode == 125
    git("checkout", "--quiet", "newest~2")
    git("bisect", "run", ROOT / "tickwise", *replay)
    assert git("log", "-1", "--format=%s", "refs/bisect/bad") == "bad\n"
    assert "# skip: " in git("bisect", "log")
