"""The command: its outputs, settings, baseline and fixes."""

import json

import pytest
from articles import ORDER, RIGHT, WRONG, fence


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
        pytest.param("b.html", "<div>" * 300, "b.html: its HTML is nested over 256", id="deep"),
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
    cli.write("known.json", (cli.folder / "known.json").read_text().replace("holds", "held"))
    assert status(good) == 2


@pytest.mark.parametrize(
    ("name", "before", "old", "new"),
    [
        (
            "a.md",
            f"\ufeff{fence(ORDER)}> ```\n",
            "> 'late'\n> 'early' // now\n",
            "> 'early' // now\n> 'late'\n",
        ),
        ("a.js", f"{ORDER}\n", "// early\n// latte", "// early\n// late"),
        ("a.html", f"<pre>{ORDER}</pre>\n<pre>", "late\nearly</pre>", "early\nlate</pre>"),
    ],
)
def test_fix_changes_no_other_byte(cli, name, before, old, new):
    cli.write(name, (before + old).replace("\n", "\r\n"))
    assert cli("check", "--no-confirm", "--fix", name).returncode == 0
    assert (cli.folder / name).read_bytes() == (before + new).replace("\n", "\r\n").encode()
    assert verdicts(cli("check", "--json", name)) == ["holds"]
