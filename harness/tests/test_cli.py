"""What all the commands share: help, and one clear line for each kind of bad input."""

import re
import shutil
import subprocess

import pytest
from conftest import ROOT
from programs import CHAIN, RACE

COMMANDS = sorted(path.stem for path in (ROOT / "harness/tickwise/commands").glob("[!_]*.py"))


def test_version(cli):
    assert re.fullmatch(r"tickwise \d+\.\d+\.\d+\n", cli("--version").stdout)


def test_help_lists_every_command(cli):
    result = cli("--help")
    assert result.returncode == 0
    assert re.findall(r"^    (\w+) ", result.stdout, re.MULTILINE) == COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_is_in_the_manual(cli, command):
    manual = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
    flags = set(re.findall(r"--[a-z][a-z0-9-]*[a-z0-9]", cli(command, "--help").stdout))
    assert "--json" in flags
    assert [flag for flag in flags if flag not in manual] == []


BAD_INPUT = {
    "nonsense": "invalid choice: 'nonsense'",
    "run": "required: FILE",
    "run missing.js": "missing.js: No such file or directory",
    "run folder": "folder: Is a directory",
    "run loop.js": "loop.js: Too many levels of symbolic links",
    "run broken.js": "broken.js:2:9: syntax error: ",
    "run binary.js": "binary.js:1:1: syntax error: ",
    "run deep.js": "--max-nesting",
    "run /dev/zero": "--max-source-bytes",
    "run package/a.js": "package.json:1:2: invalid JSON",
    "run untyped/a.js": 'package.json: it must be an object, and its "type" a string',
    "run caf\udce9.js": "is not UTF-8",
    "run --host nonsense ok.js": "unknown host 'nonsense'; the hosts are ",
    "run --max-steps 0 ok.js": "'0' is not a whole number from 1 up",
    "run --max-nesting 99999999999 ok.js": "--max-nesting is too large",
    "orders broken.js": "broken.js:2:9: syntax error: ",
    "orders --jitter soon ok.js": "'soon' is neither",
    "diff ok.js missing.js": "missing.js: No such file or directory",
    "diff broken.js": "broken.js:2:9: syntax error: ",
    "diff --runtime node@3 ok.js": "`tickwise runtimes install node@3`",
    "diff --runtime nonsense ok.js": "unknown runtime 'nonsense'",
    "diff --runtime ./missing ok.js": "missing",
    "diff --runtime ./not-javascript ok.js": "not-javascript",
    "diff --runtime v8 typed.ts": "cannot run TypeScript",
    "diff --preload missing.js ok.js": "missing.js: No such file or directory",
    "fuzz --runtime ./not-javascript": "not-javascript",
    "fuzz --out ok.js": "cannot write to ok.js: it is not a folder",
    "fuzz --out ok.js/below": "cannot write to ok.js/below: Not a directory",
    "fuzz --time nan": "'nan' is not a number of seconds",
    "fuzz --without nonsense": "nonsense",
    "runtimes install": "install needs a name",
    "runtimes install ../node": "cannot install '../node'",
}


@pytest.mark.parametrize("words", BAD_INPUT)
def test_bad_input_gets_one_line(cli, words):
    cli.write("ok.js", CHAIN)
    cli.write("broken.js", "// é\nlet é = ;\n")
    cli.write("binary.js", bytes(range(255, 0, -1)))
    cli.write("deep.js", "(" * 200_000)
    cli.write("package/a.js", CHAIN)
    cli.write("package/package.json", "{type}")
    cli.write("untyped/a.js", CHAIN)
    cli.write("untyped/package.json", '{"type": null}')
    cli.write("typed.ts", "let a: number;")
    (cli.folder / "folder").mkdir()
    (cli.folder / "loop.js").symlink_to("loop.js")
    shutil.copy(shutil.which("true"), cli.folder / "not-javascript")

    result = cli(*words.split())
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert BAD_INPUT[words] in line

    as_json = cli(*words.split(), "--json")
    assert as_json.returncode == 2
    assert isinstance(as_json.json, dict)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("tickwise or", ["orders"]),
        ("tickwise orders --con", ["--confirm"]),
        ("tickwise run --host browser-", ["browser-hidden"]),
        ("tickwise fuzz --runtime chr", ["chromium"]),
        ("tickwise run ra", ["race.js"]),
    ],
)
def test_bash_completes(cli, line, expected):
    cli.write("race.js", "")
    script = cli("completion", "bash").stdout
    ask = 'function=$(complete -p tickwise); function=${function#*-F }; ${function% *} "$0"'
    answer = subprocess.check_output(
        ["bash", "-c", f'{script}\n{ask}; echo "${{COMPREPLY[@]}}"', ROOT / "tickwise"],
        cwd=cli.folder,
        env=cli.environment | {"COMP_LINE": line, "COMP_POINT": str(len(line))},
        text=True,
    )
    assert answer.split() == expected


@pytest.mark.parametrize("words", ["orders race.js", "explain race.js"])
def test_no_color_turns_colour_off_on_a_terminal(cli, words):
    cli.write("race.js", RACE)
    cli.environment |= {"TTY_COMPATIBLE": "1", "TERM": "xterm-256color", "NO_COLOR": ""}
    colour = re.compile(r"\x1b\[(\d+;)*[349]\d[;m]")
    assert colour.search(cli(*words.split()).stdout)
    cli.environment["NO_COLOR"] = "1"
    assert not colour.search(cli(*words.split()).stdout)


@pytest.mark.parametrize(("columns", "width"), [("", 80), ("120", 120)])
def test_piped_explanation_fits_a_screen(cli, columns, width):
    cli.environment["COLUMNS"] = columns
    name = cli.write("a.js", "setTimeout(() => console.log('late'));")
    table = cli("explain", name, stdin=subprocess.DEVNULL).stdout.splitlines()[1:]
    assert max(map(len, table)) == width


@pytest.mark.parametrize("name", ["one-microtask-per-tsk", "--only=one-microtask-per-tsk"])
def test_misspelt_claim_gets_a_suggestion(cli, name):
    result = cli("claims", name)
    assert (result.returncode, "one-microtask-per-task`?" in result.stderr) == (2, True)
