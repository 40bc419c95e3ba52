"""The command: its outputs, settings, baseline and fixes."""

import errno
import json
import os

import pytest
from articles import ORDER, RIGHT, WRONG, fence

import tickwise


def verdicts(result):
    return [snippet["verdict"] for snippet in result.json["snippets"]]


def test_accusation_has_a_frame_and_is_confirmed(cli):
    cli.write("book/empty.md", "Nothing here.")
    cli.write("book/a.md", WRONG)
    result = cli("check", "book")
    assert result.returncode == 1
    assert "book/a.md:7: error: wrong: the text has `late` where" in result.stdout
    assert ">     7 | late\n" in result.stdout
    assert "  it prints:\n    early\n    late\n  a run on node " in result.stdout


def test_failures_come_first_and_notes_are_behind_verbose(cli):
    cli.write("a.md", fence("1 + 1; // 2\nload(); // 3"))
    cli.write("b.md", WRONG)
    cli.write("empty.md", "Nothing here.")
    summary = "2 of 3 claims checked, in 2 snippets of 3 files: 1 holds, 1 wrong; 1 failing\n"
    brief, verbose = (
        cli("check", "--no-confirm", *flag, ".").stdout for flag in ([], ["--verbose"])
    )
    assert brief.endswith(summary)
    assert "note" not in brief
    assert verbose.startswith(brief.removesuffix(summary))
    assert "a.md:3: note: unchecked: a fragment: `load` is not defined" in verbose
    assert "empty.md: note: nothing was verified" in verbose


def test_each_claim_has_a_verdict(cli):
    name = cli.write("a.md", fence("const n = 2;\nn * 2; // 4\nconsole.log(n); // => 3"))
    [snippet] = cli("check", "--json", name).json["snippets"]
    keys = ("line", "subject", "strength", "text", "verdict", "confirmed")
    assert [tuple(claim[key] for key in keys) for claim in snippet["claims"]] == [
        (3, "value", "literal", "4", "holds", None),
        (4, "print", "labelled", "3", "wrong", True),
    ]
    assert (snippet["verdict"], snippet["claim_line"]) == ("wrong", 4)


def test_folders_are_not_passed_over_in_silence(cli):
    cli.write("elsewhere/a.md", WRONG)
    for name in ("book", "empty"):
        (cli.folder / name).mkdir()
    (cli.folder / "book/linked").symlink_to("../elsewhere")
    (cli.folder / "book/loop").symlink_to(".")
    assert verdicts(cli("check", "--json", "--no-confirm", "book")) == ["wrong"]
    (cli.folder / "book/gone.md").symlink_to("nowhere.md")
    for name, message in [("book", "gone.md: No such file"), ("empty", "empty: it has no file")]:
        result = cli("check", "--no-confirm", name)
        assert result.returncode == 2
        assert message in result.stderr


def test_unreadable_folder_is_an_error(tmp_path, monkeypatch):
    """Root can read any folder, so the refusal is put in by hand."""
    (tmp_path / "shut").mkdir()
    (tmp_path / "a.md").write_text(RIGHT)
    scandir = os.scandir

    def refuse(path):
        if str(path).endswith("shut"):
            raise PermissionError(errno.EACCES, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refuse)
    assert tickwise.check(tmp_path).errors == [f"{tmp_path}/shut: Permission denied"]


@pytest.mark.parametrize("form", ["text", "github"])
def test_program_output_stays_text(cli, form):
    code = r"console.log('\x1b[2J\n::error::x ##[group]');"
    name = cli.write("a.md", fence(f"{code} // 'c'"))
    lines = cli("check", "--no-confirm", "--verbose", f"--format={form}", name).stdout.splitlines()
    assert any("␛[2J" in line for line in lines)
    assert not any(
        "\x1b" in line or "##[" in line or line.lstrip().startswith("::error::") for line in lines
    )


def test_explain_takes_a_line_of_a_page(cli):
    text = fence("const say = (text) => alert(text);") + fence(
        "setTimeout(say, 0, 'a');\nsay('b');"
    )
    story = cli("explain", "--json", cli.write("a.md", text) + ":7").json
    assert (story["file"], story["lines"]) == ("a.md", ["b", "a"])
    assert "a.md:1: there is no snippet" in cli("explain", cli.write("a.md", "Hi.") + ":1").stderr


def test_sarif_and_annotations(cli):
    name = cli.write("a, b.md", WRONG)
    [result] = cli("check", "--format=sarif", "--no-confirm", name).json["runs"][0]["results"]
    assert (result["ruleId"], result["level"]) == ("wrong", "error")
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%2C%20b.md"},
        "region": {"startLine": 7},
    }
    cli.write(name, f"Moved down.\n\n{WRONG}")
    [moved] = cli("check", "--format=sarif", "--no-confirm", name).json["runs"][0]["results"]
    assert moved["partialFingerprints"] == result["partialFingerprints"]
    cli.write(name, WRONG)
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
        fence("@@process.nextTick(say, 'tick');\nqueueMicrotask(() => say('job'));") + "tick → job"
    )
    for name in ("drafts/a.md", "esm/a.md", "script/a.md"):
        cli.write(name, text)
    cli.write("prose.txt", "A function is never interrupted.")
    snippets = cli("check", "--json", ".").json["snippets"]
    assert [(s["file"], s["hosts"]) for s in snippets if not s["rule"]] == [
        ("esm/a.md", ["node-esm"]),
        ("script/a.md", ["node"]),
    ]
    assert [(s["file"], s["rule"]) for s in snippets if s["rule"]] == [
        ("prose.txt", "run-to-completion")
    ]


@pytest.mark.parametrize(
    ("pattern", "kept"),
    [
        ("**/a.md", ["x/y/b.md"]),
        ("*.md", ["x/a.md", "x/y/b.md"]),
        ("x/**", ["a.md"]),
        ("/x/y/", ["a.md", "x/a.md"]),
        ("y", ["a.md", "x/a.md", "x/y/b.md"]),
    ],
)
def test_patterns_that_exclude(tmp_path, pattern, kept):
    (tmp_path / "x/y").mkdir(parents=True)
    (tmp_path / "tickwise.toml").write_text(f'version = 1\nexclude = ["{pattern}"]')
    for name in ("a.md", "x/a.md", "x/y/b.md"):
        (tmp_path / name).touch()
    assert tickwise.check(tmp_path).files == [str(tmp_path / name) for name in kept]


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
    assert json.loads((cli.folder / "known.json").read_text())["version"] == 2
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
        ("a.js", "[1, 'a'].concat(2);", ' // [1, "a"];\n', " // [ 1, 'a', 2 ];\n"),
        ("a.js", "console.log('a' + 1);\n", '// Expected output: "a2"', '// Expected output: "a1"'),
        ("a.html", f"<pre>{ORDER}</pre>\n<pre>", "late\nearly</pre>", "early\nlate</pre>"),
    ],
)
def test_fix_changes_no_other_byte(cli, name, before, old, new):
    cli.write(name, (before + old).replace("\n", "\r\n"))
    assert cli("check", "--no-confirm", "--fix", name).returncode == 0
    assert (cli.folder / name).read_bytes() == (before + new).replace("\n", "\r\n").encode()
    assert verdicts(cli("check", "--json", name)) == ["holds"]


def test_diff_shows_the_fix_and_writes_nothing(cli):
    text = fence("1 + 1; // 3\nconsole.log('a' + 'b'); // ac")
    result = cli("check", "--fix", "--diff", cli.write("a.md", text))
    assert [
        line for line in result.stdout.splitlines() if line[:2] in {"-1", "+1", "-c", "+c"}
    ] == [
        "-1 + 1; // 3",
        "+1 + 1; // 2",
    ]
    assert (result.returncode, (cli.folder / "a.md").read_text()) == (1, text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (fence("1 + 1; // 3 (as both count)"), "not just a copy"),
        (fence("Object.keys({ a: 1 }); // [['a', 1]]"), "not just a copy"),
        (fence("console.log('Hi ' + [][0]); // 'Hi Ann'"), "may be in the code"),
        (
            fence("const n = 1;\n// Now it is raised.\nconsole.log(n); // 2"),
            "a comment in the code",
        ),
        (fence("1 + 1; // 3\nnull.x;"), "more than the snippet"),
        (fence("var n = 1;\nconsole.log(this.n ? 2 : 3); // 4"), "another on browser"),
        (fence("const a = [1];\na.pop(); // 1\n\na.length; // 5"), "other examples"),
    ],
)
def test_fix_leaves_a_text_that_may_be_right(cli, text, reason):
    result = cli("check", "--no-confirm", "--fix", cli.write("a.md", text))
    assert (result.returncode, (cli.folder / "a.md").read_text()) == (1, text)
    assert reason in result.stdout.partition("left for you to fix: ")[2]


def test_fix_that_would_not_hold_is_not_made(cli):
    """The page drops the marker, so the right text cannot be written in it."""
    text = fence("console.log('*' + '!*x'); // 'y'")
    assert cli("check", "--fix", cli.write("a.md", text)).returncode == 1
    assert (cli.folder / "a.md").read_text() == text


def test_old_baseline_does_not_fail_what_held_only_in_part(cli):
    name = cli.write("a.md", fence("console.log(1); // 1\nload(); // 2"))
    cli("check", "--baseline", "known.json", "--update-baseline", name)
    known = (cli.folder / "known.json").read_text().replace("unchecked", "holds")
    for version, status in [(1, 0), (2, 1)]:
        cli.write("known.json", known.replace('"version": 2', f'"version": {version}'))
        assert cli("check", "--baseline", "known.json", name).returncode == status
