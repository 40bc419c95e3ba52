"""Hostile programs, files and runtimes, through every way in and under a cap on memory."""

import json
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from conftest import ROOT

DEEP = 200_000
LIMITS = {"steps": 5_000_000, "heap_bytes": 48 << 20, "output_bytes": 1 << 20}
LIMIT_FLAGS = [f"--max-{name.replace('_', '-')}={value}" for name, value in LIMITS.items()]
NESTED = f"let o = {{}}; for (let i = 0; i < {DEEP}; i++) o = {{ o }};"


class Input(NamedTuple):
    text: str | bytes
    status: str
    answer: str  # all that it prints if it finishes, and otherwise part of the message


INPUTS = {
    "parentheses": Input("(" * DEEP + "1" + ")" * DEEP, "limit", "--max-nesting"),
    "arrays": Input("[" * DEEP + "]" * DEEP, "limit", "--max-nesting"),
    "templates": Input("`${" * DEEP + "1" + "}`" * DEEP, "limit", "--max-nesting"),
    "sum": Input("const a = 1; console.log(a" + "+a" * DEEP + ")", "finished", "200001"),
    "members": Input("a = { b: 1 }; a.a = a; console.log(a" + ".a" * DEEP + ".b)", "finished", "1"),
    "else-if": Input("if (0); else " * 2000 + "console.log(2)", "finished", "2"),
    "printed-deep": Input(NESTED + "console.dir(o, { depth: null })", "unsupported", "deep"),
    "parsed-deep": Input(f"JSON.parse('['.repeat({DEEP}))", "unsupported", "JSON nested"),
    "recursion": Input(
        "try { (function f() { [0].map(f); })(); } catch (e) { console.log(e.name); }",
        "finished",
        "RangeError",
    ),
    "deep-async": Input(
        "(async function f(n) { if (n) await f(n - 1); })(5000).then(() => console.log(1))",
        "finished",
        "1",
    ),
    "deep-pattern": Input("/" + "(" * DEEP + ")" * DEEP + "/", "unsupported", "nested more than"),
    "doubling": Input("for (let s = 'x'; ; ) s += s;", "limit", "--max-heap-bytes"),
    "spinning": Input("for (;;) {}", "endless", "a loop never ends"),
    "counting": Input("for (let i = 0; i >= 0; i++) {}", "limit", "--max-steps"),
    "allocating": Input("for (let a; ; ) a = { a };", "limit", "--max-heap-bytes"),
    "printing": Input("for (let i = 0; i >= 0; ) console.log(i++);", "limit", "--max-output-bytes"),
    "backtracking": Input("/^(a+)+$/.test('a'.repeat(60) + 'b')", "limit", "--max-steps"),
    "binary": Input(bytes(range(255, -1, -1)), "syntax-error", "not UTF-8"),
    "utf-16": Input("console.log(1)".encode("utf-16"), "syntax-error", "not UTF-8"),
    "empty": Input("", "finished", ""),
}
EXIT_STATUS = {"finished": 0, "endless": 1}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 20, 1 << 20))


def write_all(cli):
    return [cli.write(f"{name}.js", one.text) for name, one in INPUTS.items()]


@pytest.mark.parametrize("command", ["run", "orders", "explain"])
@pytest.mark.parametrize("name", INPUTS)
def test_the_model_answers(cli, name, command):
    text, status, answer = INPUTS[name]
    file = cli.write("a.js", text)
    result = cli(command, "--json", *LIMIT_FLAGS, file, preexec_fn=cap_memory)
    may_overflow_v8 = (name, command) == ("members", "orders")  # so the list is incomplete
    assert result.returncode == (2 if may_overflow_v8 else EXIT_STATUS.get(status, 2))
    if status != "finished":
        assert answer in result.stderr
    elif command != "explain":
        run = result.json if command == "run" else result.json["orders"][0]
        assert run["lines"] == answer.split()


def test_diff_judges_what_finishes_and_says_why_not_the_rest(cli):
    result = cli("diff", "--json", *LIMIT_FLAGS, *write_all(cli))
    assert (result.returncode, result.json["findings"]) == (2, [])
    reasons = {Path(one["file"]).stem: one["reason"] for one in result.json["unjudged"]}
    unfinished = {name: one for name, one in INPUTS.items() if one.status != "finished"}
    assert "stack so deep" in reasons.pop("members")
    assert reasons.keys() == unfinished.keys()
    assert [name for name, one in unfinished.items() if one.answer not in reasons[name]] == []


def test_conform_passes_only_what_finishes(cli):
    for name, (text, _, answer) in INPUTS.items():
        lines = answer.split() if INPUTS[name].status == "finished" else []
        header = f"/*---\ndescription: a\nhost: node\ngoal: commonjs\nallowed: [{lines}]\n---*/\n"
        cli.write(f"{name}.js", header.encode() + (text if type(text) is bytes else text.encode()))
    (cli.folder / "loop").symlink_to(".")
    result = cli("conform", "--json", *LIMIT_FLAGS, ".", preexec_fn=cap_memory)
    # "members" finishes too, but its list of orders is incomplete.
    finishing = sum(one.status == "finished" for one in INPUTS.values()) - 1
    assert (result.json["passed"], result.json["failed"]) == (finishing, len(INPUTS) - finishing)


API = """
import json, pathlib, sys, tickwise
limits = tickwise.Limits()
for name, value in json.loads(sys.argv[1]).items():
    setattr(limits, name, value)
for path in map(pathlib.Path, sys.argv[2:]):
    try:
        permitted = tickwise.permits(path, ["no such line"], limits=limits)
    except tickwise.TickwiseError:
        permitted = False
    [order] = tickwise.orders(path, limits=limits).orders
    print(tickwise.run(path, limits=limits).status, order.run.status, permitted)
"""


def test_the_api_answers(cli):
    printed = subprocess.check_output(
        [sys.executable, "-c", API, json.dumps(LIMITS), *write_all(cli)],
        cwd=cli.folder,
        env=os.environ | {"PYTHONPATH": str(ROOT / "harness")},
        preexec_fn=cap_memory,
        text=True,
    )
    assert printed.splitlines() == [f"{one.status} {one.status} False" for one in INPUTS.values()]


@pytest.mark.parametrize(
    ("flag", "low", "high", "program"),
    [
        ("--max-source-bytes", 10, 100, "console.log('long')"),
        ("--max-nesting", 1000, 300_000, INPUTS["parentheses"].text),
        ("--max-steps", 100, 10**5, "for (let i = 0; i < 1e4; i += 1);"),
        ("--max-heap-bytes", 2**20, 2**30, NESTED),
        ("--max-output-bytes", 3, 100, "console.log('long')"),
        ("--max-paths", 1, 1000, "setTimeout(console.log, 0, 1); setImmediate(console.log, 2);"),
        (
            "--max-clock-reads",
            10,
            100,
            "for (let i = 0; i < 20; i++) setTimeout(console.log, 9, i);",
        ),
    ],
    ids=lambda value: value if str(value).startswith("--") else "",
)
def test_a_limit_names_the_flag_that_raises_it(cli, flag, low, high, program):
    file = cli.write("a.js", program)
    result = cli("orders", "--json", flag, low, file)
    assert (result.returncode, result.json["problem"]["status"]) == (2, "limit")
    assert flag in result.stderr
    assert cli("orders", flag, high, file).returncode == 0


@pytest.mark.parametrize("command", ["run", "orders", "explain", "diff", "conform"])
def test_a_closed_pipe_gets_one_line(cli, command):
    case = ROOT / "corpus/node/rejections/none-mode-is-silent.cjs"
    file = case if command == "conform" else cli.write("a.js", "console.log(1)")
    reading, writing = os.pipe()
    os.close(reading)
    with cli.start(command, file, stdout=writing) as process:
        os.close(writing)
        assert process.stderr.read() == "tickwise: the output was closed\n"
    assert process.returncode == 2


@pytest.mark.parametrize("runtime", ["true", "cat", "text", "forks"])
@pytest.mark.parametrize("command", ["diff", "conform"])
def test_a_runtime_that_is_not_javascript_is_refused(cli, command, runtime):
    cli.write("text", "hello\n")
    cli.write("forks", "#!/bin/sh\nexec 9>>lock\nflock 9\nsleep 600 &\n")
    (cli.folder / "forks").chmod(0o755)
    files = [cli.write("a.js", "")] if command == "diff" else []
    executable = shutil.which(runtime) if runtime in {"true", "cat"} else f"./{runtime}"
    result = cli(command, "--runtime", executable, *files)
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert runtime in line
    # An orphan would hold the lock.
    subprocess.run(["flock", "--timeout", "60", cli.folder / "lock", "true"], check=True)


def test_a_case_is_read_however_it_was_saved(cli):
    case = (ROOT / "corpus/node/rejections/none-mode-is-silent.cjs").read_text()
    cli.write("cases/windows.cjs", "\ufeff" + case.replace("\n", "\r\n"))
    cli.write("cases/LOUD.CJS", case)
    assert cli("conform", "--json", "cases").json["passed"] == 2
    refused = cli("conform", cli.write("wide.cjs", case.encode("utf-16")))
    assert (refused.returncode, refused.stderr) == (2, "tickwise: wide.cjs:1: not UTF-8 text\n")


@pytest.mark.parametrize("limit", range(2, 7))
def test_a_limit_that_is_passed_between_two_callbacks_is_named(cli, limit):
    text = """function work() { for (let i = 0, a = []; i < 30000; i++) a.push(Math.abs(i)); }
setTimeout(() => (console.log(1), work()), 1);
setImmediate(() => (console.log(2), work()));
work();"""
    result = cli("orders", f"--max-clock-reads={limit}", cli.write("a.js", text))
    assert (result.returncode, "--max-clock-reads" in result.stderr) == (2, True)
