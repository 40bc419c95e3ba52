"""A real Dask cluster on loopback."""

import os
import sys
import time
from pathlib import Path

import pytest
from distributed import Client, LocalCluster
from programs import LATE_MICROTASKS, killing_once
from test_claims import FIFO, claim

SETTINGS = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}


@pytest.fixture(scope="module")
def client():
    with LocalCluster(n_workers=2, **SETTINGS) as cluster, Client(cluster) as connected:
        # The workers of a real cluster do not have the package.
        connected.run(lambda: sys.modules.update(tickwise=None))
        yield connected


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def jobs_of(worker):
    children = (path.read_text() for path in Path(f"/proc/{worker}/task").glob("*/children"))
    return " ".join(children).split()


def test_campaign_outlives_a_worker(cli, client):
    preload = cli.write("late.js", LATE_MICROTASKS + killing_once("parent", "SIGKILL"))
    flags = ["--programs=200", "--seed=7", "--check=ideal", "--unguided", "--preload", preload]
    result = cli("fuzz", "--json", "--scheduler", client.scheduler.address, *flags)
    report = result.json
    assert (result.returncode, report["error"]) == (1, None)
    assert [death.endswith(" was lost") for death in report["deaths"]] == [True]
    assert report["programs"] + report["inconclusive"] == 200
    assert "order: microtask" in [one["cause"] for one in report["findings"]]
    assert all((cli.folder / one["file"]).is_file() for one in report["findings"])


def test_each_worker_gets_a_job_that_ends_when_the_campaign_is_killed(cli, client):
    client.wait_for_workers(2)
    workers = client.run(os.getpid).values()
    with cli.start("fuzz", "--time=600", "--scheduler", client.scheduler.address) as process:
        try:
            wait_until(lambda: all(map(jobs_of, workers)))
        finally:
            process.kill()
    wait_until(lambda: not any(map(jobs_of, workers)))


def test_claims_gives_the_same_on_a_cluster(cli):
    refuted = claim("tick t, reaction r", "t waits with r", "t before r")
    with LocalCluster(n_workers=1, **SETTINGS) as cluster:
        for text in (claim(*FIFO), refuted):
            command = ["claims", "--json", "--exhaustive=4", cli.write("mine.yaml", text)]
            there = cli(*command, "--scheduler", cluster.scheduler_address)
            assert there.json == cli(*command).json


def test_claims_names_a_worker_that_lacks_the_package(cli, client):
    client.wait_for_workers(2)
    client.run(lambda: sys.modules.update(tickwise=None))  # in a replaced worker too
    result = cli("claims", "--exhaustive=2", "--scheduler", client.scheduler.address)
    assert (result.returncode, "a worker cannot load tickwise" in result.stderr) == (2, True)
