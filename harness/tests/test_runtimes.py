import os

import pytest
from conftest import NODE
from programs import CHAIN

from tickwise import TickwiseError, browsers


def test_environments_node_is_listed_first(cli):
    first = cli("runtimes", "--json").json["runtimes"][0]
    assert os.path.samefile(first["executable"], NODE)
    assert (first["version"].split(".")[0], first["controlled_clock"]) == ("26", True)
    assert f"node {first['version']}" in cli("runtimes").stdout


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
