"""Times `tickwise check` on 10,000 snippets against starting Node 500 times.

They are generated, all true and all different; or else those of the folders that are given, with
Node started once for every 20 of them.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from support.paths import TICKWISE
from support.timing import timed

SNIPPETS, SNIPPETS_FOR_A_START, SNIPPETS_IN_A_FILE = 10_000, 20, 20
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


def main() -> int:
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        for first in range(0, 0 if sys.argv[1:] else SNIPPETS, SNIPPETS_IN_A_FILE):
            sections = (section(n, chance) for n in range(first, first + SNIPPETS_IN_A_FILE))
            Path(folder, f"{first}.md").write_text("".join(sections))
        with timed() as check:
            command = [str(TICKWISE), "check", "--json", *(sys.argv[1:] or [folder])]
            report = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
        counts = json.loads(report)["counts"]
        found, held = sum(counts.values()), counts["holds"]
        starts = max(1, found // SNIPPETS_FOR_A_START)
        Path(folder, "empty.js").touch()
        with timed() as node:
            for _ in range(starts):
                subprocess.check_call(["node", Path(folder, "empty.js")])
    for name, cost in [
        (f"check, {held} of {found} hold", check),
        (f"{starts} starts of Node", node),
    ]:
        print(f"{name}: {cost.wall_seconds:.2f} s ({cost.cpu_seconds:.2f} s of CPU)")
    return int((held != SNIPPETS and not sys.argv[1:]) or check.wall_seconds >= node.wall_seconds)


if __name__ == "__main__":
    sys.exit(main())
