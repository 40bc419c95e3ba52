"""The guided executable, as the harness starts it."""

import json
import signal
import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
GUIDED = TESTS.parents[1] / "build" / "release" / "fuzz" / "tickwise-fuzz-guided"

pytestmark = pytest.mark.skipif(not GUIDED.exists(), reason="this build has no libFuzzer")


def guided(*words, status=0):
    done = subprocess.run([GUIDED, *map(str, words)], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (status, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def fuzz(*words, programs=300, status=0):
    return guided("run", "--check", "ideal", "--programs", programs, *words, status=status)


def names(folder):
    return {path.name for path in folder.iterdir()}


def test_a_seed_decides_the_programs_and_the_kept_inputs(tmp_path):
    first, again, other = (
        fuzz("--seed", seed, "--inputs", tmp_path / folder)[-1]
        for seed, folder in ((1, "first"), (1, "again"), (2, "other"))
    )
    assert (first["programs"], first["stopped"], first["guided"]) == (300, "programs", True)
    assert 0 < first["coverage"]["edges"] < first["coverage"]["edges_total"]
    assert first["meetings"] == again["meetings"] != other["meetings"]
    assert names(tmp_path / "first") == names(tmp_path / "again") != names(tmp_path / "other")


def test_minimising_merges_and_keeps_the_coverage_and_other_files(tmp_path):
    kept, other = tmp_path / "kept", tmp_path / "other"
    start, *_, summary = fuzz("--inputs", other)
    reached, host = summary["coverage"], start["host"]
    in_other = names(other)
    kept.mkdir()
    (kept / "notes.txt").write_text("mine")
    (kept / ("a" * 40)).write_text("tree-1 script,1,0,0 block,2")
    (kept / ("b" * 40)).write_text("tree-2 script,1,0,0 block,0,0,0")

    (record,) = guided("minimise", "--inputs", kept, "--from", other, "--host", host)
    assert record["coverage"] == reached
    assert names(other) == in_other
    assert names(kept) - in_other == {"notes.txt"}
    assert record["after"] == len(names(kept)) - 1 < len(in_other)


def test_a_later_run_judges_the_kept_inputs_within_its_own_policy(tmp_path):
    fuzz("--inputs", tmp_path)
    (tmp_path / ("a" * 40)).write_bytes(b"\xff\x00 cut short")
    summary = fuzz("--inputs", tmp_path, "--without", "tick", programs=50)[-1]
    assert (summary["programs"], summary["next"]) == (50, 0)
    assert "timeout" in summary["meetings"]["features"]
    assert "tick" not in summary["meetings"]["features"]


def test_a_finding_is_a_record_and_the_search_goes_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    records = fuzz("--preload", TESTS / "late-microtask.cjs", programs=100, status=1)
    assert {one["cause"] for one in records if one["type"] == "finding"} == {"order: microtask"}
    assert records[-1]["programs"] == 100
    assert names(tmp_path) == set()


def test_a_signal_ends_it_with_a_summary():
    with subprocess.Popen([GUIDED, "run"], stdout=subprocess.PIPE) as process:
        next(line for line in process.stdout if json.loads(line)["type"] == "progress")
        process.send_signal(signal.SIGINT)
        summary = json.loads(process.stdout.readlines()[-1])
    assert (process.returncode, summary["stopped"]) == (0, "signal")


def test_a_file_in_place_of_the_folder_is_an_error():
    (record,) = fuzz("--inputs", __file__, status=2)
    assert __file__ in record["message"]
