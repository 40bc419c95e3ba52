"""Real runtimes confirm accusations and stand in for the model, confined."""

import json
import socket
from pathlib import Path

import pytest
from articles import WRONG, fence

import tickwise
from tickwise import browsers

PAGES = Path(__file__).with_name("judged_pages")
CLICK = """document.body.onclick = () => queueMicrotask(() => console.log('job'));
document.body.click();
console.log('end');
// job -> end"""
needs_chromium = pytest.mark.skipif(not browsers.find("chromium"), reason="it is not installed")


def test_race_is_confirmed_by_replaying_the_other_order(cli):
    code = "setTimeout(() => console.log('t'));\nsetImmediate(() => console.log('i'));\n// i -> t"
    [snippet] = cli("check", "--json", cli.write("a.ts", f"let n: number;\n{code}")).json[
        "snippets"
    ]
    assert (snippet["verdict"], snippet["output"], snippet["confirmed"]) == (
        "race",
        ["t", "i"],
        True,
    )


def test_pages_get_their_results(cli):
    expected = json.loads((PAGES / "expected.json").read_text())
    snippets = cli("check", "--json", str(PAGES)).json["snippets"]
    for name, page in expected.items():
        own = [snippet for snippet in snippets if Path(snippet["file"]).name == name]
        assert any(snippet["fails"] for snippet in own) == (page["want"] == "fails"), name
        assert page["want"] != "holds" or {each["verdict"] for each in own} == {"holds"}, name


def test_verdict_says_that_it_rests_on_observation(cli):
    name = cli.write("a.js", "escape('a').length; // 1\nescape(' '); // '+'")
    [snippet] = cli("check", "--json", name).json["snippets"]
    assert [(c["verdict"], c["observed_on"][:5]) for c in snippet["claims"]] == [
        ("holds", "node "),
        ("wrong", "node "),
    ]
    assert cli("check", "--json", "--no-confirm", name).json["claim_counts"]["unchecked"] == 2


def test_claim_that_is_true_in_some_time_zone_is_not_accused(cli):
    name = cli.write("a.js", "new Date(0).getHours(); // 3\nnew Date(0).getUTCHours(); // 3")
    [snippet] = cli("check", "--json", name).json["snippets"]
    assert [claim["verdict"] for claim in snippet["claims"]] == ["unchecked", "wrong"]


def test_claim_that_is_true_of_a_global_script_is_not_accused(cli):
    name = cli.write("a.js", "var n = 1;\n(0, eval)('n = 2');\nn; // 2\n1 + 1; // 3")
    [snippet] = cli("check", "--json", name).json["snippets"]
    assert [claim["verdict"] for claim in snippet["claims"]] == ["unchecked", "wrong"]


def test_without_a_runtime_nothing_is_observed(cli):
    name = cli.write("a.md", WRONG + fence("escape(' '); // '+'"))
    modelled, lacking = cli("check", "--json", "--runtime", "./none", name).json["snippets"]
    assert (modelled["verdict"], modelled["confirmed"]) == ("wrong", None)
    assert lacking["verdict"] == "unchecked"


def test_snippet_has_no_files_network_or_environment_unless_trusted(tmp_path, monkeypatch):
    monkeypatch.setenv("PRIVATE", "text")
    (tmp_path / "private").write_text("text")
    with socket.create_server(("127.0.0.1", 0)) as server:
        (tmp_path / "a.js").write_text(f"""
const load = (name) => require(name);
const can = (act) => {{ try {{ return !!act(); }} catch {{ return false; }} }};
escape("the model lacks this");
can(() => load("fs").readFileSync("{tmp_path}/private")); // false
can(() => load("fs").openSync("{tmp_path}/made", "w")); // false
can(() => load("process").env.PRIVATE); // false
const client = load("net").connect({server.getsockname()[1]}, "127.0.0.1", () => client.destroy());
client.on("error", () => {{}});
""")
        assert [claim.verdict for claim in tickwise.check(tmp_path).claims] == ["holds"] * 3
        assert not (tmp_path / "made").exists()
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
        assert [claim.verdict for claim in tickwise.check(tmp_path, trust=True).claims] == [
            "wrong"
        ] * 3


@needs_chromium
def test_browser_confirms_what_only_a_browser_runs(cli):
    [snippet] = cli("check", "--json", cli.write("a.js", CLICK)).json["snippets"]
    assert (snippet["verdict"], snippet["confirmed"]) == ("wrong", True)
    assert snippet["confirmation"].startswith("chromium ")


def test_without_a_browser_node_stands_in_where_it_can(cli):
    cli.environment |= {f"TICKWISE_{name.upper()}": f"./{name}" for name in browsers.EXECUTABLES}
    name = cli.write("a.md", WRONG + fence(CLICK))
    shared, own = cli("check", "--json", "--host=browser", name).json["snippets"]
    assert (shared["confirmed"], shared["confirmation"][:5]) == (True, "node ")
    assert (own["verdict"], own["confirmed"]) == ("wrong", None)
    assert "is not an executable" in own["confirmation"]


@needs_chromium
def test_page_has_no_network(cli):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        page = f'<img src="{url}">\n<script>\ndocument.body.tagName; // "HEAD"\n</script>'
        [snippet] = cli("check", "--json", cli.write("a.md", fence(page, "html"))).json["snippets"]
        assert (snippet["verdict"], snippet["confirmed"]) == ("wrong", None)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
