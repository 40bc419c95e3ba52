"""The steps of action.yml, run as GitHub runs them."""

import subprocess

import pytest
import yaml
from conftest import ROOT

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = [step for step in ACTION["runs"]["steps"] if "run" in step]
WRONG = "```js\nconsole.log('one');\nconsole.log('two');\n```\n\nIt prints:\n\n```\ntwo\none\n```\n"


def run_action(cli, **given):
    """Gives the result of the last step, and the outputs of all."""
    inputs = {name: entry["default"] for name, entry in ACTION["inputs"].items()} | given
    values = {f"${{{{ inputs.{name} }}}}": value for name, value in inputs.items()}
    outputs = cli.folder / "outputs"
    runner = cli.environment | {"GITHUB_ACTION_PATH": str(ROOT), "GITHUB_OUTPUT": str(outputs)}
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
