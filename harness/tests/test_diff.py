import re

import pytest
from programs import CHAIN, LATE_MICROTASKS, MICROTASK_THEN_PROMISE, RACE, UNSUPPORTED


@pytest.mark.parametrize("flags", [[], ["--module"], ["--host=node-esm"]])
def test_node_agrees_however_a_program_loads(cli, flags):
    files = [
        cli.write("race.js", RACE),
        cli.write("chain.mjs", CHAIN),
        cli.write("detected.js", CHAIN + "export {};"),
        cli.write("typed.ts", CHAIN + "let unused: number;"),
        cli.write("notes.txt", CHAIN),
        cli.write("throws.cjs", CHAIN + "throw new Error();"),
    ]
    result = cli("diff", "--json", *flags, *files)
    assert (result.returncode, result.stderr) == (0, "")
    assert (result.json["programs"], result.json["findings"]) == (len(files), [])


def test_difference_is_reported_with_both_orders(cli):
    preload = cli.write("late.js", LATE_MICROTASKS)
    files = [cli.write("same.js", CHAIN), cli.write("other.js", MICROTASK_THEN_PROMISE)]
    result = cli("diff", "--json", "--preload", preload, *files)
    [finding] = result.json["findings"]
    assert (result.returncode, finding["file"], finding["symptom"]) == (1, "other.js", "order")
    assert finding["expected"]["lines"] == ["microtask", "promise"]
    assert finding["observed"]["lines"] == ["promise", "microtask"]


def test_side_by_side_marks_where_the_orders_part(cli):
    file = cli.write("a.js", "for (let i = 1; i < 9; i++) console.log(i);" + MICROTASK_THEN_PROMISE)
    view = cli("diff", "--preload", cli.write("late.js", LATE_MICROTASKS), file).stdout
    assert "(5 lines alike)" in view
    assert re.findall(r"→ +(\d+) +(\w+) +(\w+)", view) == [("9", "microtask", "promise")]


@pytest.mark.parametrize(
    ("fault", "symptom"),
    [("process.abort();", "crash"), ("setInterval(() => {}, 1000);", "hang")],
)
def test_crash_or_hang_is_a_finding_with_standard_error(cli, fault, symptom):
    preload = f"globalThis.queueMicrotask = () => {{ console.error('last words'); {fault} }};"
    flags = ["--timeout=3", "--preload", cli.write("fault.js", preload)]
    result = cli("diff", "--json", *flags, cli.write("a.js", MICROTASK_THEN_PROMISE))
    [finding] = result.json["findings"]
    assert (result.returncode, finding["symptom"]) == (1, symptom)
    assert "last words" in finding["observed"]["stderr"]


def test_unsupported_program_is_no_pass(cli):
    result = cli("diff", "--json", cli.write("a.js", CHAIN), cli.write("b.js", UNSUPPORTED))
    assert (result.returncode, result.json["programs"], result.json["inconclusive"]) == (2, 1, 1)
    assert result.stderr.startswith("b.js:2:")
