"""Preloaded files that replace the timers."""

SHORT = ["fuzz", "--json", "--jobs=1", "--check=ideal", "--unguided", "--seed=1"]

# Timeouts take no real time, but keep their order, and each is followed by its ticks and jobs.
FAKE_CLOCK = """
const { setTimeout: realTimeout, clearTimeout: realClear, setImmediate: later } = globalThis;
let now, timers;
exports.beforeProgram = () => {
  [now, timers] = [0, []];
  globalThis.setTimeout = (callback, delay, ...values) =>
    timers[timers.push({ at: now + (delay || 1), run: () => callback(...values) }) - 1];
  globalThis.clearTimeout = (timer) => void (timers = timers.filter((one) => one !== timer));
};
exports.runOut = function runOut() {
  const next = timers.sort((a, b) => a.at - b.at).shift();
  if (next === undefined) return;
  now = next.at;
  later(runOut);
  next.run();
};
exports.afterProgram = () => ([setTimeout, clearTimeout] = [realTimeout, realClear]);"""
LOGGING_HOOKS = """
exports.beforeProgram = () => console.log("before");
exports.runOut = () => console.log("run out");"""


def test_hooks_run_around_a_program_which_hears_of_its_end_once(cli):
    program = "console.log('main'); process.on('beforeExit', () => console.log('end'));"
    flags = ["--json", "--preload", cli.write("hooks.cjs", LOGGING_HOOKS)]
    result = cli("diff", *flags, cli.write("a.cjs", program), cli.write("b.mjs", program))
    seen = [finding["observed"]["lines"] for finding in result.json["findings"]]
    assert seen == [["before", "main", "run out", "end"]] * 2


def test_a_fake_clock_may_take_any_permitted_order_and_no_other(cli):
    # On the ideal schedule the timeout comes first, and here the immediates do.
    race = """
        setTimeout(console.log, 1, 'timeout');
        (function turn(n) { n ? setImmediate(turn, n - 1) : console.log('last'); })(150);"""
    overtakes = """
        setTimeout(console.log, 1, 'timeout');
        setInterval(function () { console.log('interval'); clearInterval(this); }, 1);"""
    files = [cli.write("race.cjs", race), cli.write("overtakes.cjs", overtakes)]
    report = cli("diff", "--json", "--preload", cli.write("fake.cjs", FAKE_CLOCK), *files).json
    assert (report["programs"], [one["id"] for one in report["findings"]]) == (2, ["overtakes"])


def test_a_fake_clock_with_hooks_is_fuzzed_in_the_worker(cli):
    unfaked = "interval immediate promise-timers promisify abort odd-delay refresh timer-handle"
    unfaked += " bad-argument inspection this clear async-context context-entry"
    unfaked += " using disposable-stacks throw reject engine-error"
    flags = [f"--without={name}" for name in unfaked.split()]
    preload = ["--preload", cli.write("fake.cjs", FAKE_CLOCK), "--favour=timeout"]
    report = cli(*SHORT, "--programs=50", *flags, *preload).json
    assert (report["runtime"]["worker"], report["programs"]) == (True, 50)
    # So plain a clock has faults, but few programs meet one, and fresh processes show them too.
    assert (report["checks"]["ideal"]["differences"] <= 3, report["flaky"]) == (True, [])
    assert "ref" in report["runtime"]["lacks"]


def test_a_fake_clock_without_hooks_gets_fresh_processes(cli):
    preload = cli.write("fake.cjs", "require('node:test').mock.timers.enable();")
    result = cli("diff", "--json", "--preload", preload, cli.write("a.js", "console.log(1);"))
    assert (result.returncode, result.json["runtime"]["worker"]) == (0, False)
    assert "has no hooks" in result.stderr


def test_the_worker_clears_up_with_functions_that_no_preload_has_faked(cli):
    preload = cli.write("fake.cjs", "require('timers').clearImmediate = () => { for (;;); };")
    flags = ["--programs=60", "--favour=exit", "--favour=immediate", "--without=promise-timers"]
    report = cli(*SHORT, *flags, "--preload", preload).json
    assert (report["runtime"]["worker"], report["findings"], report["flaky"]) == (True, [], [])
