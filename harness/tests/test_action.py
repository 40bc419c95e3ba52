"""The steps of action.yml, run as GitHub runs them."""

import json
import subprocess

import pytest
import yaml
from conftest import ROOT

from tickwise import browsers

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = [step for step in ACTION["runs"]["steps"] if "run" in step]
IN_A_BROWSER = '```html\n<script>\ndocument.body.tagName; // "HEAD"\n</script>\n```'
WRONG = "```js\nconsole.log('one');\nconsole.log('two');\n```\n\nIt prints:\n\n```\ntwo\none\n```\n"


def run_action(cli, **given):
    """Gives the result of the last step, and the outputs of all."""
    inputs = {name: entry["default"] for name, entry in ACTION["inputs"].items()} | given
    values = {f"${{{{ inputs.{name} }}}}": value for name, value in inputs.items()}
    outputs = cli.folder / "outputs"
    runner = cli.environment | {"GITHUB_ACTION_PATH": str(ROOT), "GITHUB_OUTPUT": str(outputs)}
    runner["GITHUB_WORKSPACE"] = str(cli.folder)
    for step in STEPS:
        assert "${{" not in step["run"]
        result = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", step["run"]],
            cwd=cli.folder / values.get(step.get("working-directory"), "."),
            env=runner | {name: values[value] for name, value in step.get("env", {}).items()},
            capture_output=True,
            text=True,
            check=False,
        )
        assert result.returncode == 0 or step is STEPS[-1], result.stderr
    return result, dict(line.split("=") for line in outputs.read_text().splitlines())


def test_by_default_it_checks_the_repository_and_annotates(cli):
    cli.write("book/a.md", WRONG)
    result, outputs = run_action(cli)
    assert "::error file=book/a.md," in result.stdout
    assert (result.returncode, outputs["status"], len(outputs["hash"])) == (1, "1", 64)


def test_paths_start_at_the_top_of_the_repository(cli):
    cli.write("site/book/a.md", WRONG)
    below = {"working-directory": "site"}
    assert "::error file=site/book/a.md," in run_action(cli, **below)[0].stdout
    sarif = run_action(cli, **below, arguments="--format=sarif\n../site/book")[0].stdout
    [[location]] = (result["locations"] for result in json.loads(sarif)["runs"][0]["results"])
    assert location["physicalLocation"]["artifactLocation"]["uri"] == "site/book/a.md"


@pytest.mark.parametrize("name", ["a b.js", "$(touch x)`touch x`;'\".js", "*.js"])
def test_an_argument_stays_text(cli, name):
    cli.write(f"below/{name}", "console.log(typeof require);")
    cli.write("below/other.js", "")
    given = {
        "command": "run",
        "arguments": f" {name}\r\n\n--module\n",
        "working-directory": "below",
    }
    result, outputs = run_action(cli, **given)
    assert (result.stdout, outputs["status"]) == ("undefined\n", "0")


@pytest.fixture
def sandboxless(cli):
    """A Chromium that dies as it does where AppArmor denies it a user namespace."""
    script = """#!/bin/sh
[ "$1" = --version ] && exec echo Chromium 156.0.1.2
echo '[1:1:0104/1200:FATAL:zygote_host_impl_linux.cc(128)] No usable sandbox! See the manual.' >&2
echo '[0104/1200:ERROR:file_io_posix.cc(145)] open: No such file' >&2
exit 133
"""
    path = cli.folder / cli.write("chromium", script)
    path.chmod(0o755)
    cli.environment["TICKWISE_CHROMIUM"] = str(path)


@pytest.mark.usefixtures("sandboxless")
def test_it_says_why_chromium_does_not_start(cli):
    cli.environment["TICKWISE_FIREFOX"] = "./none"
    result, _ = run_action(cli, arguments=cli.write("a.md", IN_A_BROWSER))
    assert "chromium: it does not start: No usable sandbox! See the manual.;" in result.stdout


@pytest.mark.skipif(not browsers.find("firefox"), reason="needs Firefox")
@pytest.mark.usefixtures("sandboxless")
def test_firefox_confirms_where_chromium_does_not_start(cli):
    result, _ = run_action(cli, arguments=cli.write("a.md", IN_A_BROWSER))
    assert "a run on firefox " in result.stdout
    words = ["claims", "--json", "--only=one-microtask-per-task", "--host=browser"]
    [claim] = cli(*words).json["claims"]
    assert (claim["confirmed"], claim["runtime"][:7]) == (True, "firefox")
