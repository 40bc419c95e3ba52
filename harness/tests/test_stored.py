"""What each release stored still opens. Never edit those files: add a folder for a new release."""

import json
import shutil
from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).with_name("stored").iterdir())
FINDING = "51a83bf01a30"
FAULT = ("--preload", "late-microtask.cjs")


@pytest.fixture(autouse=True, params=RELEASES, ids=lambda release: release.name)
def _stored(request, cli):
    shutil.copytree(request.param, cli.folder, dirs_exist_ok=True)
    # A record names its runtime and its preloaded file by absolute paths.
    for record in cli.folder.glob("campaign/findings/*.json"):
        record.write_text(record.read_text().replace("/night", str(cli.folder)))


def test_a_campaign_resumes_with_its_finding_history_and_inputs(cli):
    folder = cli.folder / "campaign"
    [first_build] = json.loads((folder / "campaign.json").read_text())["builds"]
    inputs = set(folder.glob("inputs/*"))
    result = cli(
        *("fuzz", "--out", "campaign", "--known", "known.yaml", *FAULT, "--json"),
        *("--programs", 40, "--seed", 1, "--jobs", 1, "--ideal-only"),
    )
    findings = {finding["id"]: finding for finding in result.json["findings"]}
    finding = findings.pop(FINDING)
    assert (finding["status"], finding["known"]) == ("still-there", True)
    assert finding["first_bad"] == first_build
    # Found again under another id, it would no longer be known.
    assert finding["source"] not in [other["source"] for other in findings.values()]
    assert (
        json.loads((folder / "campaign.json").read_text())["builds"][0]["name"]
        == first_build["name"]
    )
    assert inputs <= set(folder.glob("inputs/*"))


def test_a_resumed_campaign_keeps_no_value_of_a_variable(cli):
    shutil.copytree(cli.folder / "campaign/findings", cli.folder / "campaign/flaky")
    flaky = cli.folder / f"campaign/flaky/{FINDING}.json"
    flaky.write_text(flaky.read_text().replace('"flaky": false', '"flaky": true'))
    result = cli("fuzz", "--out", "campaign", "--programs", 1, "--jobs", 1, "--ideal-only")
    texts = [path.read_bytes() for path in cli.folder.glob("campaign/**/*") if path.is_file()]
    assert b"not-for-publication" not in b"".join([*texts, result.stdout.encode()])
    assert json.loads(flaky.read_text())["id"] == FINDING


@pytest.mark.parametrize(
    ("flags", "present"), [(("--trust",), True), (FAULT, True), (("--plain",), False)]
)
def test_a_finding_replays(cli, flags, present):
    result = cli("replay", "campaign", "--runtime", "node", "--runs", 1, "--json", *flags)
    assert [(each["id"], each["present"]) for each in result.json["findings"]] == [
        (FINDING, present)
    ]


def test_cases_pass(cli):
    report = cli("conform", "cases", "--json").json
    assert (report["passed"], report["failed"]) == (2, 0)


def test_claims_get_the_verdicts_that_they_expect(cli):
    result = cli("claims", "claims.yaml", "--programs", 300, "--no-confirm", "--json")
    assert [claim["verdict"] for claim in result.json["claims"]] == ["upheld", "refuted"]
    assert result.returncode == 0


def test_settings_apply_and_the_baseline_knows_its_snippets(cli):
    result = cli("check", "book", "--baseline", "baseline.json", "--no-confirm", "--json")
    rows = [(s["file"], s["line"], s["verdict"], s["baselined"]) for s in result.json["snippets"]]
    assert sorted(rows) == [
        ("book/modules/order.md", 1, "other-host", False),  # true up to Node 26.13
        ("book/order.md", 1, "holds", False),
        ("book/order.md", 5, "holds", False),
        ("book/order.md", 17, "wrong", True),
    ]
    assert result.returncode == 0
