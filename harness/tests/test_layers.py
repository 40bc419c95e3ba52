"""Dependencies point one way, as docs/architecture.md says."""

import ast
import re
from graphlib import TopologicalSorter

import pytest
from conftest import ROOT

# A folder may include its own headers and those of the folders listed. The longest match decides.
CONTRACT = ["model/base", "model/contract"]
CORE = [*CONTRACT, "model/trace", "model/runtime"]
LANGUAGE = [*CORE, "model/syntax", "model/async", "model/interpreter", "model/builtins"]
HOSTS = [*LANGUAGE, "model/explore", "model/host", "model/host/web"]
MODEL = [*HOSTS, "model/host/node", "model/host/browser", "model"]
MAY_INCLUDE = {
    "model/base": [],
    "model/contract": [],
    "model/trace": CONTRACT,
    "model/syntax": CONTRACT,
    "model/runtime": CORE,
    "model/async": CORE,
    "model/interpreter": LANGUAGE,
    "model/builtins": LANGUAGE,
    "model/host/web": HOSTS,
    "model/host/node": HOSTS,
    "model/host/browser": HOSTS,
    "model/host": MODEL,
    "model/explore": [*HOSTS, "model"],
    "model": MODEL,
    "model/explain": MODEL,
    "model/report": MODEL,
    "oracle": ["model/contract"],
    "fuzz": [*MODEL, "model/explain", "model/report", "oracle"],
    "harness": [*MODEL, "model/explain", "model/report", "oracle", "fuzz"],
}


def layer_of(path):
    return max((layer for layer in MAY_INCLUDE if path.startswith(f"{layer}/")), key=len)


def includes(part):
    for file in (ROOT / part).rglob("*"):
        name = file.relative_to(ROOT)
        if file.suffix in {".h", ".cpp"} and not {"tests", "benchmarks"} & set(name.parts):
            for header in re.findall(r'^#include "(.*)"', file.read_text(), re.MULTILINE):
                yield str(name), header


@pytest.mark.parametrize("part", ["model", "oracle", "fuzz", "harness"])
def test_each_folder_includes_only_what_it_may(part):
    found = list(includes(part))
    assert found
    assert [
        (file, header)
        for file, header in found
        if layer_of(header) not in [layer_of(file), *MAY_INCLUDE[layer_of(file)]]
    ] == []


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
