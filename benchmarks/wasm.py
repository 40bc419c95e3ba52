"""The size and speed of the package that scripts/build_npm.sh made, beside the native model."""

import json
import subprocess

from support.paths import FUZZER, ROOT
from support.timing import timed
from tickwise import Limits, __version__, api

PACKAGE = ROOT / "build" / "wasm" / "package" / "index.js"
ROUNDS = 3
PATHS = 500  # or a few long searches would be all that is measured
# Prints the least CPU seconds of a round. In the first, the engine is still compiling.
IN_NODE = f"""
import {{ json }} from "node:stream/consumers";
import * as tickwise from {json.dumps(PACKAGE.as_uri())};
const [question, texts] = await json(process.stdin);
const rounds = Array.from({{ length: {ROUNDS} }}, () => {{
  const start = process.cpuUsage();
  for (const text of texts) tickwise[question](text, {{ limits: {{ paths: {PATHS} }} }});
  const {{ user, system }} = process.cpuUsage(start);
  return (user + system) / 1e6;
}});
console.log(Math.min(...rounds));
"""


def generated(count: int) -> list[str]:
    lines = subprocess.check_output([FUZZER, "print", "--json", "--seed=1", f"--programs={count}"])
    return [json.loads(line)["source"] for line in lines.splitlines()]


def native_seconds(question: str, texts: list[str]) -> float:
    with timed() as cost:
        for text in texts:
            subject = api.subject(text, "node", Limits(paths=PATHS))
            if question == "run":
                json.loads(subject.run_document(subject.run()))
            else:
                json.loads(subject.orders_document(subject.list_orders(4, True), 4))
    return cost.cpu_seconds


def main() -> None:
    size = (ROOT / "dist" / f"tickwise-{__version__}.tgz").stat().st_size
    print(f"the tarball has {size:,} bytes")
    awaits = "(async () => { for (let i = 0; i < 1e6; i++) await i; })()"
    calls = "const f = (n) => (n < 2 ? n : f(n - 1) + f(n - 2)); console.log(f(30))"
    for title, question, texts in [
        ("5,000 generated programs", "run", generated(5000)),
        ("500 generated programs", "orders", generated(500)),
        ("a million awaits", "run", [awaits]),
        ("2.7 million calls", "run", [calls]),
    ]:
        native = min(native_seconds(question, texts) for _ in range(ROUNDS))
        command = ["node", "--input-type=module", "--eval", IN_NODE]
        wasm = float(subprocess.check_output(command, input=json.dumps([question, texts]).encode()))
        print(f"{question} on {title}: {wasm:.3f} s, natively {native:.3f} s, {wasm / native:.1f}x")


if __name__ == "__main__":
    main()
