"""Prints CPU time and peak memory of each command, on an input and on one ten times as large.

Name rows, or parts of their names, to run only those.
"""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from check_speed import section
from support import paths
from support.timing import timed

TICKWISE = str(paths.TICKWISE)
API = "import pathlib, sys, tickwise; tickwise.{}(pathlib.Path(sys.argv[1]))"
CASE = "/*---\ndescription: a race\nhost: node\ngoal: commonjs\nallowed: [[a, b], [b, a]]\n---*/\n"
RACE = "setTimeout(() => console.log('a')); setImmediate(() => console.log('b'));\n"
CLAIM = """\
format: 1
claims:
  - id: run-to-completion
    says: A callback starts only when the call stack is empty.
    hosts: [node]
    for: callback c
    then: c.depth == 0
"""
# Each with its smaller size.
PROGRAMS = {
    "timers": (10_000, "for (let i = 0; i < N; i++) setTimeout(console.log, i % 100, i);"),
    "thens": (100_000, "let p = Promise.resolve(); for (let i = 0; i < N; i++) p = p.then(x => x)"),
    "awaits": (100_000, "(async () => { for (let i = 0; i < N; i++) await i; })();"),
    "lines": (
        10,
        RACE + "(async () => { for (let i = 0; i < N; i++) console.log(await i); })();",
    ),
}

_RANGE = "Array.from({ length: N }, (_, i) => i)"
_SLEEP = "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));"
# Each prints one thing, in very many ways. With its host and its smaller size.
EVERYDAY = {
    "empty": ("node", 1, ""),
    "reads": (
        "node",
        8,
        f"Promise.all({_RANGE}.map(() => require('fs').promises.readFile(__filename)))"
        ".then((all) => console.log(all.length))",
    ),
    "fetches": (
        "browser",
        20,
        f"Promise.all({_RANGE}.map((i) => fetch(`/${{i}}`)))"
        ".then((all) => console.log(all.length))",
    ),
    "jobs of eight workers": (
        "node",
        40,
        f"{_SLEEP} const jobs = {_RANGE}; let done = 0;"
        "async function work() { while (jobs.length) { await sleep(5 + jobs.pop() % 11); done++ } }"
        "Promise.all(Array.from({ length: 8 }, work)).then(() => console.log(done))",
    ),
    "heartbeats": (
        "node",
        2000,
        "let n = 0; const beat = setInterval(() => n++, 10);"
        "setTimeout(() => { clearInterval(beat); console.log(n) }, N * 10 + 5)",
    ),
    "falling delays": (
        "browser",
        10_000,
        "for (let i = N; i > 0; i--) setTimeout(() => {}, i * 20);",
    ),
    "items in time slices": (
        "node",
        200,
        "let next = 0; (function slice() { const start = Date.now();"
        "while (next < N && Date.now() - start < 5) next++;"
        "if (next < N) setImmediate(slice); else console.log(next) })()",
    ),
}


class Row(NamedTuple):
    name: str
    size: int
    prepare: Callable[[int], list[str]]  # writes the input here, and gives the command


def write(name: str, text: str) -> str:
    Path(name).write_text(text)
    return name


def on_program(command: list[str], text: str) -> Callable[[int], list[str]]:
    return lambda size: [*command, write("a.js", text.replace("N", str(size)))]


def on_files(command: str, text: str) -> Callable[[int], list[str]]:
    return lambda size: [TICKWISE, command, *(write(f"{n}.js", text) for n in range(size))]


def check(snippets: int) -> list[str]:
    chance = random.Random(1)
    book = "".join(section(number, chance) for number in range(snippets))
    return [TICKWISE, "check", write("book.md", book)]


def claims(programs: int) -> list[str]:
    return [TICKWISE, "claims", "--programs", str(programs), write("claims.yaml", CLAIM)]


def rows() -> Iterator[Row]:
    commands = {name: [TICKWISE, name] for name in ("run", "orders", "diff", "explain")}
    commands |= {
        f"API {name}": [sys.executable, "-c", API.format(name)] for name in ("run", "orders")
    }
    for subject, (size, text) in PROGRAMS.items():
        for name, command in commands.items():
            yield Row(f"{name}, {subject}", size, on_program(command, text))
    for subject, (host, size, text) in EVERYDAY.items():
        command = [TICKWISE, "orders", f"--host={host}"]
        yield Row(f"orders, everyday: {subject}", size, on_program(command, text))
    yield Row("diff, files", 5, on_files("diff", RACE))
    yield Row("conform, cases", 500, on_files("conform", CASE + RACE))
    yield Row("check, snippets", 100, check)
    yield Row("claims, programs", 2000, claims)


def measure(row: Row, size: int) -> str:
    """Child processes count too: their time is added, and the memory is the largest one's."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        command = row.prepare(size)
        with timed() as cost:
            process = subprocess.Popen(
                command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
            _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    figures = f"{cost.cpu_seconds:.2f} s, {usage.ru_maxrss >> 10} MB"
    return figures + f" (exit {process.returncode})" * bool(process.returncode)


def main(wanted: list[str]) -> None:
    print("| Command and input | Size | At that size | At ten times |\n|---|---|---|---|")
    for row in rows():
        if not wanted or any(part in row.name for part in wanted):
            small, large = measure(row, row.size), measure(row, row.size * 10)
            print(f"| {row.name} | {row.size:,} | {small} | {large} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
