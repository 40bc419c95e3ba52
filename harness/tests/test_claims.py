import os
import re
import shutil
import subprocess

import pytest
from conftest import NODE, ROOT

MANUAL = (ROOT / "docs" / "claims.md").read_text()
EXAMPLE = re.search(r"\$ cat mine.yaml\n(.*?)\$ ", MANUAL, re.DOTALL)[1]


def claim(variables, premise, conclusion, more=""):
    return (
        f"format: 1\nclaims:\n  - id: mine\n    says: A rule.\n    for: {variables}\n"
        f"    if: {premise}\n    then: {conclusion}\n    {more}\n"
    )


FIFO = ("tick a, tick b", "a.queued < b.queued", "a before b")
LIFO = ("tick a, tick b", "a.queued < b.queued", "b before a")


@pytest.fixture
def catalogue(_built):
    from tickwise.claiming.files import read_claims

    return read_claims()


def test_the_manuals_example_is_refuted_by_a_program_that_node_runs_so(cli):
    result = cli("claims", "--json", cli.write("mine.yaml", EXAMPLE))
    [found] = result.json["claims"]
    assert (result.returncode, found["verdict"], found["confirmed"]) == (1, "refuted", True)
    assert found["counterexample"].count("\n") <= 8
    assert not found["race"]
    plain = [NODE, cli.folder / cli.write("found.cjs", found["counterexample"])]
    assert subprocess.check_output(plain, text=True).splitlines() == found["lines"]


@pytest.mark.parametrize(
    ("clauses", "more", "verdict", "status"),
    [
        (FIFO, "", "upheld", 0),
        (FIFO, "expect: refuted", "upheld", 1),
        (LIFO, "", "refuted", 1),
        (LIFO, "expect: {node@20: refuted}", "refuted", 0),
        (FIFO, "hosts: browser", "vacuous", 0),
    ],
)
def test_the_exit_status_follows_the_expectation(cli, clauses, more, verdict, status):
    file = cli.write("mine.yaml", claim(*clauses, more))
    result = cli("claims", "--json", "--no-confirm", "--programs", 100, file)
    [found] = result.json["claims"]
    assert (found["verdict"], result.returncode) == (verdict, status)
    assert (found["programs_with_premise"] > 0) == (verdict != "vacuous")


def test_the_evidence_says_how_many_programs_were_cut_short(cli):
    file = cli.write("mine.yaml", claim("timer t", "t.ended", "t.delay >= 1"))
    [found] = cli("claims", "--json", "--programs", 100, file).json["claims"]
    assert 0 < found["programs_cut_short"] < 100
    assert f"Of the programs, {found['programs_cut_short']} were explored" in found["reason"]


def test_an_order_that_needs_a_stall_is_replayed(cli):
    no_busy_wait = "t.parent is main and i.parent is main and no call c (c.name is now)"
    file = cli.write("mine.yaml", claim("timeout t, immediate i", no_busy_wait, "i before t"))
    [found] = cli("claims", "--json", file).json["claims"]
    assert (found["verdict"], found["confirmed"]) == ("refuted", True)
    assert found["stall_ms"] > 0
    assert found["race"]


def test_a_runtime_that_contradicts_the_model_is_a_finding(cli):
    words = ["--only", "await-takes-one-job", "--host", "node@10", "--runtime", "node"]
    result = cli("claims", "--json", *words)
    [found] = result.json["claims"]
    assert (found["verdict"], found["expected"]) == ("refuted", "refuted")
    assert (found["confirmed"], result.returncode) == (False, 1)
    assert found["finding"]["observed"]["lines"] != found["lines"]


def test_a_breach_that_no_output_shows_is_not_confirmed(cli):
    alone = "t.parent is main and t.delay == 1 and no task and no process-event and no call c"
    premise = f"{alone} (c.name is now|hrtime|bigint|refresh|timeout)"
    file = cli.write("mine.yaml", claim("timeout t", premise, "t.turn == 1"))
    [found] = cli("claims", "--json", "--programs", 300, file).json["claims"]
    assert (found["verdict"], found["confirmed"], found["finding"]) == ("refuted", False, None)
    assert "no runtime can show the breach" in found["unconfirmed_because"]


def test_a_node_with_a_newer_libuv_is_no_finding(catalogue, monkeypatch):
    from tickwise import api, runtimes
    from tickwise.claiming import confirming, testing

    newest = runtimes.open_runtime(str(NODE))
    monkeypatch.setattr(runtimes, "open_runtime", lambda _name: newest)
    rule = catalogue["immediate-before-timeout-in-timer"]
    found = testing.Result.search(rule, api.find_profile("node@20"))
    result = confirming.Confirmer().confirm(found)
    assert (result.verdict, result.confirmed, result.fails) == ("refuted", None, False)
    assert f"with libuv {newest.info.versions['uv']}" in result.reason


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_a_browsers_counterexample_is_run_in_a_browser(cli):
    words = ["--only", "timeout-zero-runs-at-once", "--host", "browser"]
    [found] = cli("claims", "--json", *words).json["claims"]
    assert (found["confirmed"], found["runtime"].split()[0]) == (True, "chromium")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (claim("tock a", "a.ended", "a.ended"), "mine.yaml:5: in `for`: expected a kind"),
        (claim("tick a", "a.ended", "b before a"), "mine.yaml:7: in `then`: unknown name `b`"),
        (claim(*FIFO, "hosts: [nodejs]"), "mine.yaml:8: unknown host 'nodejs'"),
        (claim(*FIFO, "expect: true"), "mine.yaml:8: `expect` must be upheld or"),
        (claim(*FIFO, "expects: upheld"), "mine.yaml:8: unknown key 'expects'; did you mean"),
        (claim(*FIFO, "corrected: mien"), "mine.yaml:8: no claim has the id `mien`"),
        (claim(*FIFO) + claim(*FIFO).split("claims:\n")[1], "mine.yaml:9: the id `mine` is used"),
        (
            claim(*FIFO).replace("format: 1", "format: 2"),
            "mine.yaml:1: this tickwise reads",
        ),
        (claim(*FIFO).replace("    for", "\tfor"), "mine.yaml:5: invalid YAML: a tab"),
        (claim(*FIFO).replace(": 1", ":\xa01"), "mine.yaml:1: invalid YAML: a no-break space"),
        (f"```yaml\n{claim(*FIFO)}```\n", "mine.yaml:1: invalid YAML: a Markdown fence"),
        (claim(*FIFO).replace("A rule", "`a`"), "mine.yaml:4: invalid YAML: a value that starts"),
        (claim(*FIFO).replace("A rule", "A: b"), "mine.yaml:4: invalid YAML: a value that holds"),
        ("format: 1\nclaims: []\n", "mine.yaml:2: `claims` is empty"),
    ],
)
def test_a_mistake_gets_its_line_and_cause(cli, text, message):
    result = cli("claims", cli.write("mine.yaml", text))
    assert result.returncode == 2
    assert message in result.stderr


@pytest.mark.usefixtures("_built")
def test_a_closed_pipe_stops_the_searches(tmp_path):
    endless = claim(*FIFO).split("claims:\n")[1].replace("mine", "endless")
    (tmp_path / "two.yaml").write_text(claim(*LIFO) + endless)
    words = ["claims", "--no-confirm", "--jobs", "2", "--programs", str(10**9), "two.yaml"]
    reader, writer = os.pipe()
    os.close(reader)
    status = subprocess.call([ROOT / "tickwise", *words], cwd=tmp_path, stdout=writer, timeout=300)
    os.close(writer)
    assert status == 2


def test_a_file_from_windows_gives_the_same_result(cli):
    clean = cli.write("clean.yaml", claim(*LIFO))
    saved = cli.write("saved.yaml", "\ufeff" + claim(*LIFO).replace("\n", "\r\n"))
    first, second = (cli("claims", "--json", "--no-confirm", file).json for file in (clean, saved))
    assert first == second


def test_a_sentence_stays_text_on_the_page(cli):
    text = claim(*LIFO).replace("A rule.", "A <b>|[rule](x) on `a<b`.")
    cli("claims", "--no-confirm", "--markdown", "page.md", cli.write("mine.yaml", text))
    assert r"> A \<b\>\|\[rule\](x) on `a<b`." in (cli.folder / "page.md").read_text()


def test_each_false_claim_has_a_twin_that_is_true(catalogue):
    for one in catalogue.values():
        assert set(one.expectations) == set(one.hosts), one.id
        if "upheld" not in one.expectations.values():
            assert "upheld" in catalogue[one.corrected].expectations.values(), one.id


def test_a_premise_that_rules_out_errors_has_its_broad_form_refuted(catalogue):
    corrections = {one.corrected for one in catalogue.values()}
    narrowed = {one.id for one in catalogue.values() if "no uncaught" in one.clauses.get("if", "")}
    assert narrowed
    assert narrowed <= corrections


def test_the_page_has_every_claim_with_its_expected_verdicts(catalogue):
    page = (ROOT / "docs" / "claims-catalogue.md").read_text()
    sections = dict(section.split("\n", 1) for section in page.split("\n### ")[1:])
    assert list(sections) == list(catalogue)
    for one in catalogue.values():
        shown = re.findall(r"^\*\*(\w+)\*\* on `(.+?)`", sections[one.id], re.MULTILINE)
        assert {host: verdict.lower() for verdict, host in shown} == one.expectations, one.id
        assert all(f"{key}: {text}\n" in sections[one.id] for key, text in one.clauses.items())


def test_check_gives_a_tied_sentence_its_rules_verdict(cli):
    cli.write("rules.yaml", claim(*FIFO))
    cli.write(
        "tickwise.toml",
        'version = 1\nclaims = "rules.yaml"\n[[folder]]\npath = "esm"\nhost = "node-esm"\n'
        '[[claim]]\nfile = "prose.txt"\nline = 2\nid = "mine"\n',
    )
    cli.write("prose.txt", "Ticks\nkeep their order.\n")
    cli.write("a.md", "<!-- tickwise: claim tick-before-promise -->\nTicks come first.\n")
    for name in ("b.md", "esm/b.md"):
        cli.write(name, "<!-- tickwise: claim top-level-tick-before-promise -->\nHere they do.\n")
    result = cli("check", "--json", ".")
    found = {s["file"]: (s["verdict"], s["fails"], s["confirmed"]) for s in result.json["snippets"]}
    assert found == {
        "a.md": ("wrong", True, True),
        "b.md": ("other-host", False, None),
        "esm/b.md": ("other-host", True, True),
        "prose.txt": ("holds", False, None),
    }
    assert result.returncode == 1


def test_check_refuses_an_unknown_id(cli):
    cli.write("a.md", "<!-- tickwise: claim tick-before-promises -->\nTicks come first.\n")
    result = cli("check", "a.md")
    assert result.returncode == 2
    assert "a.md:1: no claim has the id `tick-before-promises`; did you mean" in result.stderr
