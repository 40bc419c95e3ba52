"""Runtimes that are described as data. The environment has QuickJS."""

import json

import pytest
from conftest import NODE, ROOT

CHAIN = """
(async () => { await 0; console.log("resumed"); })();
Promise.resolve().then(() => console.log("reaction"));
console.log("main");
"""
SHORT = ["fuzz", "--json", "--jobs=1", "--unguided", "--seed=1"]
QUICKJS = json.loads((ROOT / "oracle/engines/data/quickjs.json").read_text())


def test_an_engine_is_held_to_the_language_in_scripts_and_modules(cli):
    files = [
        cli.write("chain.js", CHAIN + "console.log('é', [1, 'a'], { b: -0 });"),
        cli.write("throws.js", CHAIN + "throw new Error();"),
        cli.write("waits.mjs", CHAIN + "await new Promise(() => {});"),
        cli.write("rejects.mjs", CHAIN + "await Promise.reject();"),
    ]
    report = cli("diff", "--json", "--runtime=quickjs", *files).json
    assert (report["host"], report["programs"], report["findings"]) == ("es", len(files), [])


def test_a_value_that_the_driver_cannot_print_is_no_verdict(cli):
    result = cli("diff", "--runtime=quickjs", cli.write("a.js", "console.log(new Map());"))
    assert (result.returncode, "console" in result.stderr) == (2, True)


def test_fuzzing_keeps_to_what_the_engine_has_and_finds_a_fault(cli):
    fault = "delete Promise.any; Promise.race = Promise.all;"
    flags = ["--preload", cli.write("fault.js", fault), "--favour=race", "--without=yield-star"]
    report = cli(*SHORT, "--runtime=quickjs", "--programs=30", *flags).json
    assert "any" in report["runtime"]["lacks"]
    assert any("Promise.race" in one["source"] for one in report["findings"])


def test_an_engine_runs_cases_confined(cli):
    case = cli.write("a.js", cli("case", "--host=es", cli.write("b.js", CHAIN)).stdout)
    assert cli("conform", "--runtime=quickjs", case).returncode == 0


def test_users_add_their_own_by_name_or_by_path(cli):
    cli.environment["XDG_CONFIG_HOME"] = str(cli.folder / "settings")
    own = {
        "format": 1,
        "profile": "node@26.10",
        "executables": [str(NODE)],
        "arguments": ["{file}"],
    }
    program = cli.write("a.js", "setImmediate(() => console.log('late')); console.log('early');")
    cli.write("settings/tickwise/engines/mine.json", json.dumps(QUICKJS))
    assert cli("diff", "--runtime=mine", cli.write("b.js", CHAIN)).returncode == 0
    report = cli(
        "diff", "--json", "--runtime", cli.write("own.json", json.dumps(own)), program
    ).json
    assert (report["runtime"]["kind"], report["programs"], report["findings"]) == ("own", 1, [])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "own.json: it has format 2"),
        ({"argumnets": []}, "own.json: `argumnets` is none of"),
        ({"arguments": "{file}"}, "own.json: `arguments`"),
        ({"executables": ["no-such-shell"]}, "put no-such-shell on PATH"),
        ({"driver": {"print": "nothing", "after_jobs": "0"}}, "does not run a program as"),
    ],
)
def test_a_wrong_description_gets_a_clear_error(cli, change, message):
    description = cli.write("own.json", json.dumps(QUICKJS | change))
    result = cli("diff", "--runtime", description, cli.write("a.js", CHAIN))
    assert (result.returncode, message in result.stderr) == (2, True), result.stderr
