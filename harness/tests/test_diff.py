import re

import pytest
from programs import CHAIN, LATE_MICROTASKS, MICROTASK_THEN_PROMISE, RACE, UNSUPPORTED


@pytest.mark.parametrize("flags", [[], ["--module"], ["--host=node-esm@26.10"]])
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


def test_the_frames_of_a_printed_error_and_the_words_of_a_date_may_be_any(cli):
    program = """
        const error = Object.assign(new Error("outer", { cause: new Error("inner") }), { a: 1 });
        setTimeout(() => console.log([error, 2], new Date().toUTCString()));
        setImmediate(() => console.log(error.stack));
        console.log("caught", new RangeError("plain"));
    """
    result = cli("diff", "--json", cli.write("a.js", program))
    assert (result.returncode, result.json["programs"]) == (0, 1)


def test_a_program_that_waits_for_long_does_not_hang(cli):
    result = cli("diff", cli.write("a.js", "setTimeout(console.log, 3_600_000, 'an hour later')"))
    assert result.returncode == 0
    assert "ideal schedule alone" in result.stderr
    assert "--timeout" in result.stderr


def test_the_mode_of_unhandled_rejections_reaches_the_model_and_the_runtime(cli):
    program = """
        process.on("warning", (warning) => console.log(warning.name, warning.message));
        process.on("uncaughtException", (error) => console.log("uncaught", error.message));
        Promise.reject(new Error("x"));
        Promise.reject(2);
    """
    for mode in ("strict", "warn-with-error-code"):
        result = cli("diff", "--unhandled-rejections", mode, cli.write("a.js", program))
        assert result.returncode == 0, result.stdout
    assert cli("run", "--host=node@12", "--unhandled-rejections=throw", "a.js").returncode == 2


CHILD = """
const child = require("node:child_process").spawn("true");
child.on("exit", () => {
  queueMicrotask(() => console.log("microtask"));
  Promise.resolve().then(() => console.log("promise"));
});"""


def test_what_is_beyond_the_model_is_judged_by_observation(cli):
    file = cli.write("child.cjs", CHILD)
    same = cli("diff", "--json", "--preload", cli.write("nothing.js", ""), file)
    assert (same.returncode, same.json["by_observation"]) == (0, [file])
    assert "rests on observation" in same.stderr
    late = cli("diff", "--json", "--preload", cli.write("late.js", LATE_MICROTASKS), file)
    (finding,) = late.json["findings"]
    assert (late.returncode, finding["expected"]["lines"]) == (1, ["microtask", "promise"])


def test_an_unsteady_program_beyond_the_model_gets_no_verdict(cli):
    file = cli.write("pid.cjs", "require('node:net'); console.log(process.pid);")
    result = cli("diff", "--preload", cli.write("nothing.js", ""), file)
    assert (result.returncode, "not steady" in result.stderr) == (2, True)
