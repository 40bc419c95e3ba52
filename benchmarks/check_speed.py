"""Times `tickwise check` on 1,000 different true snippets against starting Node 100 times."""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
SNIPPETS, NODE_STARTS, SNIPPETS_IN_A_FILE = 1000, 100, 20
# In the order in which they run.
QUEUES = [
    "{};",
    "process.nextTick(() => {});",
    "Promise.resolve().then(() => {});",
    "(async () => {{ await null; await null; {}; }})();",
    "setTimeout(() => {}, 0);",
    "setTimeout(() => {}, 100);",
]
CLAIMS = [
    lambda lines: "It prints:\n\n```\n" + "\n".join(lines) + "\n```",
    lambda lines: "The order is " + " → ".join(lines) + ".",
    lambda lines: "\n".join(f"{place}. `{line}`" for place, line in enumerate(lines, 1)),
]


def section(number: int, chance: random.Random) -> str:
    calls = [(chance.randrange(len(QUEUES)), f"step {number} {name}") for name in "abcdefgh"]
    code = "\n".join(QUEUES[queue].format(f"console.log('{text}')") for queue, text in calls)
    claim = chance.choice(CLAIMS)([text for _, text in sorted(calls)])
    return f"## Example {number}\n\nWhat does this print?\n\n```js\n{code}\n```\n\n{claim}\n\n"


def measure(command: list[str | Path], times: int) -> tuple[float, float, bytes]:
    """Seconds on the wall and on the processor, and the last output."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    outputs = [subprocess.check_output(command) for _ in range(times)]
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, outputs[-1]


def main() -> int:
    chance = random.Random(1)
    measure([ROOT / "tickwise", "--version"], 1)  # builds
    with tempfile.TemporaryDirectory() as folder:
        for first in range(0, SNIPPETS, SNIPPETS_IN_A_FILE):
            sections = (section(n, chance) for n in range(first, first + SNIPPETS_IN_A_FILE))
            Path(folder, f"{first}.md").write_text("".join(sections))
        check = measure([ROOT / "tickwise", "check", "--json", folder], 1)
        Path(folder, "empty.js").touch()
        node = measure([ROOT / ".env/bin/node", Path(folder, "empty.js")], NODE_STARTS)
    held = json.loads(check[2])["counts"]["holds"]
    print(f"check, {held} of {SNIPPETS} hold: {check[0]:.2f} s ({check[1]:.2f} s of CPU)")
    print(f"{NODE_STARTS} starts of Node: {node[0]:.2f} s ({node[1]:.2f} s of CPU)")
    return int(held != SNIPPETS or check[0] >= node[0])


if __name__ == "__main__":
    sys.exit(main())
