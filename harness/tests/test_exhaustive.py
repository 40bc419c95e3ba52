"""`--exhaustive`, of `fuzz` and of `claims`."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import ROOT
from test_claims import FIFO, claim

FAULT = ROOT / "fuzz/tests/faults/shallow/tick-in-microtask.cjs"


def sweep(cli, operations, *flags):
    result = cli("fuzz", "--json", f"--exhaustive={operations}", *flags)
    return result.returncode, result.json


def test_node_agrees_on_every_program_of_three_operations(cli):
    status, report = sweep(cli, 3, "--jobs=2")
    exhaustive = report["exhaustive"]
    assert (status, report["findings"], report["inconclusive"]) == (0, [], 0)
    assert (exhaustive["operations"], exhaustive["complete"]) == (3, True)
    assert exhaustive["agrees"] is exhaustive["every_order"] is True
    assert report["checks"]["replay"]["runs"] > report["programs"] == exhaustive["total"] > 3000


def test_a_sweep_goes_on_where_it_stopped_and_then_starts_anew(cli):
    _, first = sweep(cli, 2, "--programs=51", "--jobs=2")
    assert (first["programs"], first["exhaustive"]["complete"]) == (51, False)
    _, rest = sweep(cli, 2, "--jobs=1")
    assert (rest["exhaustive"]["resumed_at"], rest["exhaustive"]["complete"]) == (51, True)
    assert rest["checks"]["replay"]["programs"] == rest["programs"] - 51
    result = cli("fuzz", "--exhaustive=2", "--jobs=1")
    assert f"agree on all {rest['programs']} programs of up to 2 operations" in result.stdout
    assert "going on" not in result.stderr


def test_a_sweep_of_something_else_is_not_resumed(cli):
    sweep(cli, 2, "--programs=20", "--jobs=1")
    _, report = sweep(cli, 2, "--programs=20", "--jobs=1", "--runtime-arg=--jitless")
    assert report["exhaustive"]["resumed_at"] == 0


def test_a_fault_is_found_and_no_agreement_is_claimed(cli):
    status, report = sweep(cli, 3, "--jobs=1", "--programs=1500", f"--preload={FAULT}")
    assert (status, report["exhaustive"]["agrees"]) == (1, False)
    assert "process.nextTick" in report["findings"][0]["source"]


@pytest.mark.parametrize(
    "flags", [["--exhaustive=0"], ["--exhaustive=7"], ["--exhaustive=2", "--without=tick"]]
)
def test_what_would_not_be_exhaustive_is_refused(cli, flags):
    result = cli("fuzz", *flags)
    assert (result.returncode, "--exhaustive" in result.stderr) == (2, True)


def test_a_claim_holds_for_every_small_program(cli):
    name = cli.write("mine.yaml", claim(*FIFO))
    one, two = (cli("claims", "--json", "--exhaustive=3", f"--jobs={n}", name) for n in (1, 2))
    [found] = one.json["claims"]
    assert (one.returncode, found["verdict"], one.json) == (0, "upheld", two.json)
    assert found["exhaustive"] == {"operations": 3, "complete": True}
    assert "holds for every program of up to 3 operations" in found["reason"]


def test_a_claim_gets_a_smallest_counterexample(cli):
    name = cli.write("mine.yaml", claim("tick t, reaction r", "t waits with r", "t before r"))
    [smaller] = cli("claims", "--json", "--exhaustive=2", name).json["claims"]
    result = cli("claims", "--json", "--exhaustive=4", name)
    [found] = result.json["claims"]
    assert (smaller["verdict"], found["verdict"]) == ("upheld", "refuted")
    assert (result.returncode, found["confirmed"], len(found["lines"])) == (1, True, 3)


def test_a_sweep_of_claims_goes_on_where_it_stopped(cli, monkeypatch):
    from tickwise import api
    from tickwise.claiming.files import read_claims
    from tickwise.claiming.sweeping import sweep_all

    def interrupt(*_):
        raise KeyboardInterrupt

    name, cache = cli.write("mine.yaml", claim(*FIFO)), cli.folder / "cache"
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    cli.environment["XDG_CACHE_HOME"] = str(cache)
    pairs = [(one, api.find_profile("node")) for one in read_claims(cli.folder / name).values()]
    with ThreadPoolExecutor(1) as pool, pytest.raises(KeyboardInterrupt):
        list(sweep_all(pairs, 4, pool, interrupt))
    assert "going on" not in cli("claims", "--exhaustive=2", name).stderr
    resumed, anew = (cli("claims", "--json", "--exhaustive=4", name) for _ in range(2))
    assert ("going on after 2,000 programs" in resumed.stderr, anew.stderr) == (True, "")
    assert resumed.json == anew.json
    assert list(cache.rglob("*.json")) == []
