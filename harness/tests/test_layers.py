"""Dependencies point one way, as docs/architecture.md says."""

import ast
import re
from graphlib import TopologicalSorter
from posixpath import dirname

import pytest
from conftest import ROOT

# A folder may include only the folders before it.
LINE = """
    model/base model/contract model/trace model/syntax model/runtime model/async model/interpreter
    model/builtins model/host model/explore model/host/web model/host/es model/host/node
    model/host/browser model/profiles model model/explain model/report
    oracle/protocol oracle oracle/* fuzz/* harness/bindings
""".split()  # noqa: SIM905


def rank_of(folder):
    return LINE.index(folder if folder in LINE else folder.split("/")[0] + "/*")


def includes(part):
    for file in (ROOT / part).rglob("*"):
        name = file.relative_to(ROOT)
        if file.suffix in {".h", ".cpp"} and not {"tests", "benchmarks"} & set(name.parts):
            for header in re.findall(r'^#include "(.*)"', file.read_text(), re.MULTILINE):
                yield str(name), header


@pytest.fixture(scope="module")
def graph():
    """For each folder of C++, the other folders that it includes."""
    found = {}
    for part in ("model", "oracle", "fuzz", "harness"):
        for file, header in includes(part):
            found.setdefault(dirname(file), set()).update({dirname(header)} - {dirname(file)})
    return found


def test_the_folders_form_no_cycle(graph):
    order = list(TopologicalSorter(graph).static_order())  # or CycleError, which names one
    assert order.index("model/base") < order.index("model") < order.index("harness/bindings")


def test_each_folder_includes_only_those_before_it(graph):
    pairs = [(folder, used) for folder in graph for used in graph[folder]]
    assert [pair for pair in pairs if rank_of(pair[0]) < rank_of(pair[1])] == []


@pytest.mark.parametrize("host", ["es", "node", "browser"])
def test_only_the_profiles_know_a_host(graph, host):
    knowing = [folder for folder in graph if f"model/host/{host}" in graph[folder]]
    assert knowing == ["model/profiles"]


def test_the_oracles_share_only_the_contract_with_the_model(graph):
    used = {one for folder in graph if folder.startswith("oracle") for one in graph[folder]}
    assert {one for one in used if not one.startswith("oracle")} == {"model/contract"}


def test_the_model_asks_nothing_of_the_system():
    """It does no I/O, and needs only C++20 and POSIX threads."""
    system = re.compile(
        r"^#include <(?:sys/.*|unistd\.h|fcntl\.h|iostream|fstream|filesystem)>", re.MULTILINE
    )
    files = {file for file, _ in includes("model")}
    assert [file for file in files if system.search((ROOT / file).read_text())] == []


def imported_parts(file):
    """The package's modules and subpackages that a file imports, inside functions too."""
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.ImportFrom) and node.module == "tickwise":
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("tickwise."):
            yield node.module.split(".")[1]


def test_the_packages_parts_form_no_cycle():
    package, graph = ROOT / "harness" / "tickwise", TopologicalSorter()
    for file in package.rglob("*.py"):
        part = file.relative_to(package).parts[0].removesuffix(".py")
        graph.add(part, *set(imported_parts(file)) - {part})
    order = list(graph.static_order())  # or CycleError, which names one
    assert order.index("api") < order.index("commands") < order.index("cli")
