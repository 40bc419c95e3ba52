"""Tests drive the real command line, as a user does."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from tabs import Tab

ROOT = Path(__file__).parents[2]
NODE = ROOT / ".env" / "bin" / "node"


class Result(subprocess.CompletedProcess):
    @property
    def json(self):
        return json.loads(self.stdout)


class CommandLine:
    """`./tickwise`, in an empty folder and with none of the user's installed runtimes."""

    def __init__(self, folder):
        self.folder = folder
        self.environment = os.environ | {"XDG_DATA_HOME": str(folder / "data")}

    def start(self, *words, **settings):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        command = [ROOT / "tickwise", *map(str, words)]
        return subprocess.Popen(command, cwd=self.folder, env=self.environment, **pipes | settings)

    def __call__(self, *words, **settings):
        with self.start(*words, **settings) as process:
            try:
                stdout, stderr = process.communicate(timeout=300)
            finally:
                process.kill()
        assert "Traceback" not in stderr, stderr
        return Result(words, process.returncode, stdout, stderr)

    def write(self, name, content):
        """Makes a file in the command's folder, and returns its name."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name


@pytest.fixture(scope="session")
def _built():
    """Builds once, so that no test sees the build's output."""
    subprocess.run([ROOT / "tickwise", "--version"], check=True)


@pytest.fixture
def cli(_built, tmp_path):
    return CommandLine(tmp_path)


@pytest.fixture(scope="session", params=["chromium", "firefox"])
def tab(_built, request, tmp_path_factory):
    """A test that takes this runs in each browser, which starts once for all of them."""
    from tickwise import browsers

    executable = browsers.find(request.param)
    if executable is None:
        pytest.skip(f"needs {request.param}")
    browsers.install_driver()
    opened = Tab(NODE, request.param, executable, tmp_path_factory.mktemp(request.param))
    yield opened
    opened.close()
