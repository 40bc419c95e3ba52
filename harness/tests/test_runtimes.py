import os

import pytest
from conftest import NODE
from programs import CHAIN

from tickwise import TickwiseError, browsers

# "Installs" the environment's Node, and fails the first time if asked to.
MANAGER = f"""#!/bin/sh
echo "$*" | tee -a calls
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2/bin" && ln -s "{NODE}" "$2/bin/node" && ! rm fail-once 2>/dev/null
"""


@pytest.fixture
def calls(cli):
    cli.write("bin/micromamba", MANAGER)
    (cli.folder / "bin/micromamba").chmod(0o755)
    cli.environment["PATH"] = f"{cli.folder / 'bin'}{os.pathsep}{cli.environment['PATH']}"
    return cli.folder / "calls"


def test_environments_node_is_listed_first(cli):
    first = cli("runtimes", "--json").json["runtimes"][0]
    assert os.path.samefile(first["executable"], NODE)
    assert (first["version"].split(".")[0], first["controlled_clock"]) == ("26", True)
    assert f"node {first['version']}" in cli("runtimes").stdout


def test_installed_runtime_is_found_by_its_name(cli, calls):
    [installed] = cli("runtimes", "install", "node@7", "--json").json["runtimes"]
    assert installed["kind"] == "node"
    assert cli("diff", "--runtime=node@7", cli.write("a.js", CHAIN)).returncode == 0

    assert cli("runtimes", "install", "node@7").returncode == 0
    [call] = calls.read_text().splitlines()
    assert call.endswith("--override-channels --channel conda-forge nodejs=7")


def test_failed_installation_is_not_used_and_is_made_again(cli, calls):
    cli.write("fail-once", "")
    result = cli("runtimes", "install", "node@7")
    assert result.returncode == 2
    assert result.stderr.endswith("could not get nodejs=7 from conda-forge\n")
    assert "not found" in cli("diff", "--runtime=node@7", cli.write("a.js", CHAIN)).stderr

    assert cli("runtimes", "install", "node@7").returncode == 0
    assert len(calls.read_text().splitlines()) == 2


def test_unknown_newer_node_gets_the_newest_profile_and_a_notice(cli):
    cli.write("future.cjs", 'Object.defineProperty(process.versions, "node", { value: "99.0.0" });')
    cli.write("future", f'#!/bin/sh\nexec "{NODE}" -r "{cli.folder}/future.cjs" "$@"\n')
    (cli.folder / "future").chmod(0o755)
    result = cli("diff", "--runtime=./future", cli.write("a.js", CHAIN))
    assert result.returncode == 0
    [notice] = result.stderr.splitlines()
    assert "99" in notice


def test_a_node_too_old_to_drive_a_browser_is_named(tmp_path, monkeypatch):
    (tmp_path / "node").write_text("#!/bin/sh\necho v20.20.2\n")
    (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(TickwiseError, match=r"needs Node 22\.12 or newer on PATH, and not v20\."):
        browsers.install_driver()
