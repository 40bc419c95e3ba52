"""Accusations are repeated on real runtimes, in sandboxes."""

import socket

import pytest
from articles import WRONG, fence
from conftest import NODE

from tickwise import browsers
from tickwise._native import Goal, Job, Schedule
from tickwise.teaching.sandboxes import Sandbox

DENIED = "the code asked for something that the sandbox denies"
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


def test_runtime_that_cannot_deny_runs_nothing(cli):
    """It answers the probe as Node 20 does, and notes whatever else it is given."""
    script = '#!/bin/sh\ncase "$*" in *snippet*) : >"$0.ran";; esac\necho node 20.0.0\n'
    (cli.folder / cli.write("old", script)).chmod(0o755)
    result = cli("check", "--json", "--runtime", "./old", cli.write("a.md", WRONG))
    [snippet] = result.json["snippets"]
    assert (snippet["verdict"], snippet["confirmed"]) == ("wrong", None)
    assert "node 20.0.0 cannot deny" in snippet["confirmation"]
    assert not (cli.folder / "old.ran").exists()


def test_accusation_that_the_runtime_contradicts_is_withdrawn(cli):
    cli.write("extra.cjs", "if (/snippet/.test(process.argv[1])) console.log('more');")
    extra = cli.folder / "extra.cjs"
    script = f'#!/bin/sh\nexec {NODE} --permission --allow-fs-read={extra} -r {extra} "$@"\n'
    (cli.folder / cli.write("odd", script)).chmod(0o755)
    result = cli("check", "--json", "--runtime", "./odd", cli.write("a.md", WRONG))
    assert (result.returncode, result.json["counts"]["unchecked"]) == (0, 1)


@pytest.fixture(scope="module")
def sandboxed(_built):
    sandbox = Sandbox(str(NODE))
    return lambda source, schedule=None: sandbox.run(Job(source, Goal.COMMONJS, schedule))


def test_sandbox_denies_files_processes_and_the_network(sandboxed, tmp_path):
    (tmp_path / "private").write_text("text")
    with socket.create_server(("127.0.0.1", 0)) as server:
        attempts = [
            f"require('fs').readFileSync('{tmp_path}/private')",
            f"require('fs').writeFileSync('{tmp_path}/made', '')",
            "require('child_process').execSync('true')",
            f"fetch('http://127.0.0.1:{server.getsockname()[1]}').catch(() => {{}})",
            "process.kill(process.pid, 0)",
        ]
        for attempt in attempts:
            seen = sandboxed(f"try {{ {attempt}; }} catch {{}}")
            assert seen == DENIED, attempt
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert not (tmp_path / "made").exists()


def test_sandbox_has_no_environment_no_internals_and_little_memory(sandboxed):
    source = """console.log(process.env.PATH, Object.keys(require.cache).length);
    console.log(process.getBuiltinModule('internal/test/binding'));
    try { new ArrayBuffer(2 ** 31); } catch { console.log('refused'); }"""
    seen = sandboxed(source, Schedule())
    assert seen.controlled
    assert seen.output.lines == ["undefined 1", "undefined", "refused"]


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
    assert "chromium" in own["confirmation"]


@needs_chromium
@pytest.mark.usefixtures("_built")
def test_page_has_no_files_no_network_and_little_memory(tmp_path):
    sandbox = Sandbox("chromium")
    (tmp_path / "private.js").write_text("console.log('read');")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"'http://127.0.0.1:{server.getsockname()[1]}/'"
        attempts = [
            f"fetch({url})",
            f"new Image().src = {url}",
            f"open({url})",
            "document.head.appendChild(document.createElement('script')).src = "
            f"'{tmp_path.as_uri()}/private.js'",
        ]
        for attempt in attempts:
            source = f"try {{ {attempt}; }} catch {{}} setTimeout(() => {{}}, 200);"
            assert sandbox.run(Job(source, Goal.COMMONJS, None)) == DENIED, attempt
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    hoards = "try { new ArrayBuffer(1.5e9); } catch { console.log('refused'); }"
    assert sandbox.run(Job(hoards, Goal.COMMONJS, None)).output.lines == ["refused"]
