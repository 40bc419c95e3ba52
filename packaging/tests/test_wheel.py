"""The wheel, installed where there is only Python and the declared dependencies."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
OFFLINE = ["--no-build-isolation", "--no-deps", "--no-index"]
BUILD_SETTINGS = os.environ | {
    "CMAKE_CXX_COMPILER_LAUNCHER": "ccache",
    "PIP_ROOT_USER_ACTION": "ignore",
}

RACE = (
    'setTimeout(() => console.log("timeout"), 0);\nsetImmediate(() => console.log("immediate"));\n'
)
WRONG_ARTICLE = """\
```js
Promise.resolve().then(() => console.log("late"));
console.log("early");
```

It prints:

```
late
early
```
"""
# Notes each file that Python opens: modules, templates and the corpus.
FILE_LOGGER = """\
import os, sys
log = open(os.environ["LD_DEBUG_OUTPUT"] + ".python", "a", buffering=1)
sys.addaudithook(lambda event, details: event == "open" and print(details[0], file=log))
"""


def call(*command, **settings):
    subprocess.run(command, check=True, **settings)


def pinned(name):
    """As environment.yml has it."""
    return re.search(rf"- ({name}=\S+)", (ROOT / "environment.yml").read_text())[1]


def make_environment(prefix, packages):
    manager = next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])))
    channel = ["--override-channels", "--channel", "conda-forge"]
    call(manager, "create", "--yes", "--quiet", "--prefix", prefix, *channel, *packages)
    return prefix


class Installation:
    """Runs the command in a folder of its own, and fails if it reaches for the build's files."""

    def __init__(self, folder, wheel, node, python):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
        self.prefix = make_environment(folder / "bare", [python, *project["dependencies"]])
        self.python = self.prefix / "bin" / "python"
        call(*PIP, "--python", self.python, "install", *OFFLINE, wheel, env=BUILD_SETTINGS)
        [self.parts] = self.prefix.glob("lib/python3.*[0-9][0-9]/site-packages/tickwise/_parts")
        self.folder, self._logs = folder / "work", folder / "logs"
        for name, text in {
            "work/race.js": RACE,
            "work/article.md": WRONG_ARTICLE,
            "hook/sitecustomize.py": FILE_LOGGER,
        }.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text)
        # The system's browsers are left out. `ldd` is part of the C library.
        (folder / "bin").mkdir()
        for tool in (node, shutil.which("ldd", path=os.defpath)):
            (folder / "bin" / Path(tool).name).symlink_to(tool)
        self._environment = {
            "HOME": str(self.folder),
            "PATH": str(folder / "bin"),
            "PYTHONPATH": str(folder / "hook"),
            "LD_DEBUG": "libs",  # each place where the loader looks, in each process
            "LD_DEBUG_OUTPUT": str(self._logs / "process"),
        }
        self.loaded = ""

    def __call__(self, words):
        shutil.rmtree(self._logs, ignore_errors=True)
        self._logs.mkdir()
        result = subprocess.run(
            [self.prefix / "bin" / "tickwise", *words.split()],
            cwd=self.folder,
            env=self._environment,
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )
        assert "Traceback" not in result.stderr, result.stderr
        self.loaded = "".join(log.read_text() for log in self._logs.iterdir())
        assert f"calling init: {self.parts}/harness/../lib/libfmt" in self.loaded
        assert f"{self.parts.parent}/__pycache__/cli." in self.loaded
        forbidden = (f"{ROOT}/", f"{sys.prefix}/", f"{Path(sys.prefix).resolve()}/")
        lines = self.loaded.splitlines()
        assert [line for line in lines if any(place in line for place in forbidden)] == []
        return result

    def json(self, words, status=0):
        result = self(f"{words} --json")
        assert result.returncode == status, result.stderr
        return json.loads(result.stdout)


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    prefix = make_environment(tmp_path_factory.mktemp("node") / "node", [pinned("nodejs")])
    return prefix / "bin" / "node"


@pytest.fixture(scope="module", params=["folder", pytest.param("git", marks=pytest.mark.from_git)])
def wheel(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    if request.param == "folder":
        call(ROOT / "scripts" / "build_wheel.sh", folder)
    else:
        call(*PIP, "wheel", *OFFLINE, "-w", folder, f"git+{ROOT.as_uri()}", env=BUILD_SETTINGS)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def tickwise(tmp_path_factory, wheel, node):
    """On the oldest Python that the wheel is for, which is not the one that built it."""
    return Installation(tmp_path_factory.mktemp("installed"), wheel, node, "python=3.12")


def test_one_wheel_is_for_every_python(wheel):
    assert "-cp312-abi3-" in wheel.name


def test_it_has_the_licences_of_what_it_holds(wheel):
    with zipfile.ZipFile(wheel) as archive:
        paths = list(map(Path, archive.namelist()))
    licensed = {path.stem for path in paths if path.parent.name == "licenses"}
    libraries = {path.name for path in paths if path.parent.name in {"lib", "tickwise.libs"}}
    names = {re.match(r"lib(.+?)(-16)?\.so", library)[1] for library in libraries}
    assert "fmt" in names
    assert names <= licensed


@pytest.mark.parametrize(("flag", "fuzzer"), [("", "fuzz-guided"), ("--unguided", "fuzz")])
def test_it_fuzzes(tickwise, flag, fuzzer):
    report = tickwise.json(f"fuzz --programs 200 --jobs 1 --seed 1 --out {fuzzer} {flag}")
    assert (report["programs"] > 0, report["findings"]) == (True, [])
    assert f"initialize program: {tickwise.parts}/fuzz/tickwise-{fuzzer}\n" in tickwise.loaded
    assert f"calling init: {tickwise.parts}/fuzz/../lib/libfmt" in tickwise.loaded


def test_it_steers_node_with_the_clock_library(tickwise):
    orders = tickwise.json("orders race.js --confirm")["orders"]
    assert [order["confirmed"] for order in orders] == [True, True]


def test_it_checks(tickwise):
    [snippet] = tickwise.json("check article.md", status=1)["snippets"]
    assert (snippet["verdict"], snippet["confirmed"]) == ("wrong", True)


def test_it_conforms(tickwise):
    def corpus_in(folder):
        return {path.relative_to(folder) for path in folder.glob("corpus/**/*")}

    assert corpus_in(tickwise.parts) == corpus_in(ROOT)
    report = tickwise.json("conform --html matrix.html")
    assert (report["passed"] > 0, report["failed"]) == (True, 0)
    case = next(tickwise.parts.glob("corpus/**/timeout-races-immediate.*"))
    assert tickwise.json(f"conform {case} --runtime node")["passed"] == 1


def test_it_has_the_catalogue_of_claims(tickwise):
    [claim] = tickwise.json("claims --only one-microtask-per-task --host node")["claims"]
    assert (claim["verdict"], claim["confirmed"]) == ("refuted", True)


def test_it_explains(tickwise):
    assert tickwise("explain race.js --html race.html").returncode == 0
    assert "setImmediate" in (tickwise.folder / "race.html").read_text()


def test_its_types_reach_a_users_type_checker(tickwise):
    program = "import tickwise\nlines: int = tickwise.run('').output.lines"
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", tickwise.python]
    result = subprocess.run(
        [*mypy, "-c", program], cwd=tickwise.folder, capture_output=True, text=True, check=False
    )
    assert 'expression has type "list[str]"' in result.stdout
    assert "Found 1 error" in result.stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("diff race.js --runtime v8", "needs libnode"),
        ("diff race.js --runtime chromium", "chromium was not found"),
        ("fuzz --scheduler tcp://127.0.0.1:1", "needs Dask"),
    ],
)
def test_a_command_that_needs_an_absent_part_says_so(tickwise, words, message):
    result = tickwise(words)
    [line] = result.stderr.splitlines()
    assert (result.returncode, message in line) == (2, True), line


def assert_the_model_works_alone(tickwise):
    assert tickwise("run race.js").stdout == "immediate\ntimeout\n"
    assert len(tickwise.json("orders race.js")["orders"]) == 2
    assert tickwise.json("explain race.js")["steps"]
    [snippet] = tickwise.json("check article.md", status=1)["snippets"]
    assert (snippet["verdict"], snippet["confirmed"]) == ("wrong", None)


def test_the_model_works_without_the_clock_library(tickwise):
    library = tickwise.parts / "oracle/support/libtickwise_clock.so"
    hidden = library.rename(library.with_name("hidden"))
    try:
        assert_the_model_works_alone(tickwise)
        assert "libtickwise_clock.so is missing" in tickwise("diff race.js").stderr
    finally:
        hidden.rename(library)


def test_the_model_works_in_the_build_for_other_systems(tmp_path, node):
    shutil.rmtree(ROOT / "build" / "portable", ignore_errors=True)
    options = ["-Cbuild-dir=build/portable", "-Ccmake.define.TICKWISE_RUNTIMES=OFF"]
    call(*PIP, "wheel", *OFFLINE, *options, "-w", tmp_path, ROOT, env=BUILD_SETTINGS)
    tickwise = Installation(tmp_path, next(tmp_path.glob("*.whl")), node, pinned("python"))
    assert_the_model_works_alone(tickwise)
    for words in ("diff race.js", "fuzz"):
        assert "needs Linux" in tickwise(words).stderr
    [module] = tickwise.parts.glob("harness/_native.*")
    imports = subprocess.check_output(["nm", "--dynamic", "--undefined-only", module], text=True)
    assert "malloc" in imports
    assert re.findall(r"\b(?:prctl|memfd_create|sched_getaffinity|epoll_\w+)@", imports) == []
