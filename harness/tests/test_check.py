"""The command: its outputs, settings, baseline and fixes, and the sandbox."""

import json
import socket

import pytest
from articles import fence
from conftest import NODE

from tickwise._native import Goal, Job, Schedule
from tickwise.teaching.confirming import Sandbox

CODE = "setTimeout(() => console.log('late'));\nconsole.log('early');"
RIGHT = fence(CODE) + fence("early\nlate", "")
WRONG = fence(CODE) + fence("late\nearly", "")


def verdicts(result):
    return [snippet["verdict"] for snippet in result.json["snippets"]]


def test_accusation_has_a_frame_and_is_confirmed(cli):
    cli.write("book/empty.md", "Nothing here.")
    cli.write("book/a.md", WRONG)
    result = cli("check", "book")
    assert result.returncode == 1
    assert "book/a.md:7: error: wrong: the text has `late` where" in result.stdout
    assert ">     7 | late\n" in result.stdout
    assert "  it prints:\n    early\n    late\n  confirmed on node " in result.stdout
    assert "book/empty.md: note: nothing was verified" in result.stdout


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


def test_sarif_and_annotations(cli):
    name = cli.write("a, b.md", WRONG)
    [result] = cli("check", "--format=sarif", "--no-confirm", name).json["runs"][0]["results"]
    assert (result["ruleId"], result["level"]) == ("wrong", "error")
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%2C%20b.md"},
        "region": {"startLine": 7},
    }
    annotation, _ = cli("check", "--format=github", "--no-confirm", name).stdout.splitlines()
    assert annotation.startswith("::error file=a%2C b.md,line=7,title=tickwise wrong::")
    assert "%0A  early%0A  late" in annotation


def test_settings(cli):
    cli.write(
        "tickwise.toml",
        'version = 1\nexclude = ["drafts"]\nmarkers = ["@@"]\n'
        'prelude = "const say = console.log;"\n'
        '[[folder]]\npath = "esm"\nmodule = true\n'
        '[[claim]]\nfile = "prose.txt"\nline = 1\nid = "run-to-completion"\n',
    )
    text = (
        fence("@@process.nextTick(say, 'tick');\nqueueMicrotask(() => say('job'));") + "job → tick"
    )
    for name in ("drafts/a.md", "esm/a.md", "script/a.md"):
        cli.write(name, text)
    cli.write("prose.txt", "A function is never interrupted.")
    snippets = cli("check", "--json", ".").json["snippets"]
    assert [(s["file"], s["verdict"]) for s in snippets if not s["rule"]] == [
        ("esm/a.md", "holds"),
        ("script/a.md", "other-host"),
    ]
    assert [(s["file"], s["rule"]) for s in snippets if s["rule"]] == [
        ("prose.txt", "run-to-completion")
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("tickwise.toml", "version = 2", "it must say `version = 1`"),
        ("tickwise.toml", "version = 1\nhots = 'node'", "unknown key `hots`"),
        ("tickwise.toml", "version = 1\n[[folder]]\npath = 'a'\nhost = 'x'", "unknown host 'x'"),
        ("tickwise.toml", "version = 1\n[", "invalid TOML"),
        ("b.md", f"\n<!-- tickwise: skipp -->\n{RIGHT}", "b.md:2: a tickwise comment says"),
        ("b.md", b"caf\xe9", "b.md: it is not UTF-8"),
    ],
)
def test_bad_input(cli, name, content, message):
    cli.write("a.md", RIGHT)
    cli.write(name, content)
    result = cli("check", ".")
    assert result.returncode == 2
    assert message in result.stderr


def test_baseline(cli):
    def status(text, *words):
        name = cli.write("a.md", text)
        return cli("check", "--no-confirm", "--baseline", "known.json", name, *words).returncode

    good = "# Good\n\n" + RIGHT.replace("late", "last")
    assert status(WRONG + good, "--update-baseline") == 0
    assert json.loads((cli.folder / "known.json").read_text())["version"] == 1
    assert status(f"{good}# Moved\n\n{WRONG}") == 0
    assert status(f"{WRONG}{good}# New\n\n{WRONG}") == 1
    assert status(WRONG + good.replace("setTimeout", "undeclared")) == 1


@pytest.mark.parametrize(
    ("name", "before", "old", "new"),
    [
        (
            "a.md",
            f"\ufeff{fence(CODE)}> ```\n",
            "> 'late'\n> 'early' // now\n",
            "> 'early' // now\n> 'late'\n",
        ),
        ("a.js", f"{CODE}\n", "// early\n// latte", "// early\n// late"),
        ("a.html", f"<pre>{CODE}</pre>\n<pre>", "late\nearly</pre>", "early\nlate</pre>"),
    ],
)
def test_fix_changes_no_other_byte(cli, name, before, old, new):
    cli.write(name, (before + old).replace("\n", "\r\n"))
    assert cli("check", "--no-confirm", "--fix", name).returncode == 0
    assert (cli.folder / name).read_bytes() == (before + new).replace("\n", "\r\n").encode()
    assert verdicts(cli("check", "--json", name)) == ["holds"]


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
    assert (result.returncode, verdicts(result)) == (0, ["unchecked"])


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
            assert seen == "the code asked for something that the sandbox denies", attempt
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
