"""Only the spans that vary are let go, and what a program writes to standard error is compared."""

import pytest
from programs import LATE_MICROTASKS

import tickwise

# Each prints `step N` beside something that varies.
STATEMENTS = [
    "console.log(`${Date.now()} step ${n}`)",
    "console.log(Math.random().toString(36).slice(2), 'step', n)",
    "console.log(Math.random().toString(16).toUpperCase() + ' step ' + n)",
    "console.log(__dirname, __filename, `step ${n}`)",
    "console.log(require('path').join(__dirname, '..', `step ${n}`))",
    "console.log(require('path').resolve(`step ${n}`))",
    "console.log(`[${new Date().toISOString()}] step ${n}`)",
    "console.log(new Date().toISOString().slice(11, 23), `step ${n}`)",
    "console.log(new Date().toLocaleTimeString(), String(new Date()), `step ${n}`)",
    "console.log(('0' + new Date().getSeconds()).slice(-2), `step ${n}`)",
    "console.log(`${performance.now().toFixed(1)}ms`.padStart(9), `step ${n}`)",
    "console.log(`${performance.now()} step ${n}`.padEnd(40, '.').trim())",
    "console.log('%d %i %s step %d', Math.random(), Date.now(), Date.now(), n)",
    "console.log({ at: new Date(), a: Math.random(), b: Math.random(), c: `step ${n}` })",
    "console.log([...Array(8)].map(() => Math.random()), `step ${n}`)",
    "console.log(JSON.stringify({ at: new Date(), id: Math.random(), text: `step ${n}` }))",
    "console.log([process.hrtime.bigint(), `step ${n}`].join(), process.hrtime.bigint())",
    "console.log(new Error(`${Date.now()} step ${n}`))",
    "console.log(new Error(`step ${n}`).stack)",
    "console.log([new Error('outer', { cause: new TypeError(`step ${n}`) })])",
    "console.time(`step ${n}`); console.timeEnd(`step ${n}`)",
    "console.group(); console.log(Date.now(), `\\nstep ${n}`); console.groupEnd()",
    "console.log('abcdef'.charAt(Math.random() * 6) + '#'.repeat(Math.random() * 9), `step ${n}`)",
    "process.stdout.write(require('util').format('%s step %s\\n', Date.now(), n))",
    "console.error(Date.now(), `step ${n}`)",
    "console.error(new Error(`step ${n}`))",
    "console.trace(`step ${n}`)",
]


def two_steps(statement):
    return (
        f"function log(n) {{ {statement}; }}\n"
        "queueMicrotask(() => log(1));\n"
        "Promise.resolve().then(() => log(2));\n"
    )


def test_a_sound_node_passes_and_one_that_swaps_two_steps_does_not(cli):
    files = [cli.write(f"{index}.cjs", two_steps(one)) for index, one in enumerate(STATEMENTS)]
    sound = cli("diff", "--json", *files).json
    assert (sound["programs"], sound["findings"]) == (len(files), [])
    swapped = cli("diff", "--json", "--preload", cli.write("late.js", LATE_MICROTASKS), *files).json
    assert [finding["file"] for finding in swapped["findings"]] == files


@pytest.mark.parametrize("statement", STATEMENTS)
def test_a_race_has_two_orders(statement):
    race = "setTimeout(() => log(1)); setImmediate(() => log(2));"
    listing = tickwise.orders(f"function log(n) {{ {statement}; }} {race}")
    assert (len(listing.orders), listing.incomplete) == (2, None)


@pytest.mark.parametrize(
    ("line", "holds"),
    [("17 HTTP 200", True), ("17 HTTP 500", False), ("soon HTTP 200", False), (" HTTP 200", False)],
)
def test_a_span_must_fit_its_kind_and_the_rest_be_equal(line, holds):
    assert tickwise.guarantees("console.log(Date.now(), 'HTTP', 200)", [line]) is holds


@pytest.mark.parametrize(
    "expression", ["`${Date.now()} step 1`.slice(3)", "JSON.stringify(new Error().stack)"]
)
def test_text_that_the_model_cannot_follow_is_unknown(expression):
    with pytest.raises(tickwise.TickwiseError):
        tickwise.permits(f"console.log({expression})", ["anything"])


def test_the_json_gives_each_span_with_its_kind(cli):
    program = cli.write("a.js", "console.log('a'); console.log(__dirname, 1, Date.now());")
    variable = cli("run", "--json", program).json["variable"]
    assert variable["lines"] == [1]
    assert [(one["line"], one["kind"]) for one in variable["spans"]] == [(1, "path"), (1, "number")]


def test_the_runtime_may_write_its_own_reports_to_standard_error(cli):
    program = """
        console.error('a');
        process.emitWarning('careful');
        setTimeout(() => { console.error('b'); throw new Error('b'); });
    """
    banner = cli.write("banner.js", "console.error('loaded');")
    assert cli("diff", "--preload", banner, cli.write("a.js", program)).returncode == 0


@pytest.mark.parametrize("fault", ["() => {}", "(line) => { error(line); error(line); }"])
def test_a_line_on_standard_error_may_not_be_lost_or_repeated(cli, fault):
    preload = cli.write("fault.js", f"const {{ error }} = console; console.error = {fault};")
    result = cli("diff", "--preload", preload, cli.write("a.js", "console.error('once');"))
    assert (result.returncode, "standard error" in result.stdout) == (1, True)
