"""A nightly run is red exactly when something has broken."""

import shutil

import pytest
from conftest import NODE, ROOT
from programs import LATE_MICROTASKS, MICROTASK_THEN_PROMISE

SHORT = ["fuzz", "--json", "--jobs=1", "--check=ideal", "--unguided"]

FINALLY_TOO_EARLY = """
Promise.prototype.finally = function (callback) {
  if (typeof callback !== "function") return this.then();
  return this.then((value) => (callback(), value), (reason) => { callback(); throw reason; });
};"""
FINALLY_CALLS_TWICE = """
const realFinally = Promise.prototype.finally;
Promise.prototype.finally = function (f) {
  return realFinally.call(this, typeof f === "function" ? () => (f(), f()) : f);
};"""
LATE_WHEN_WARM = """
const real = queueMicrotask;
let calls = 0;
globalThis.queueMicrotask = (f) =>
  real(++calls > 50 && typeof f === "function" ? () => real(f) : f);
"""
LOADER_HOOK = """
const Module = require("module");
const load = Module._extensions[".js"];
Module._extensions[".js"] = function (module, file) {
  module._compile = (source, ...rest) =>
    Module.prototype._compile.call(module, source.replaceAll(".finally(", ".catch("), ...rest);
  return load.call(this, module, file);
};"""


def failing(result):
    assert result.returncode in {0, 1}, result.stderr
    found = [one for one in result.json["findings"] if one["fails"]]
    assert bool(found) == (result.returncode == 1)
    return found


def build_with(cli, name, fault):
    """A Node that has the fault with no help from --preload."""
    file = cli.folder / cli.write(f"{name}.cjs", fault)
    wrapper = cli.folder / cli.write(name, f'#!/bin/sh\nexec {NODE} -r {file} "$@"\n')
    wrapper.chmod(0o755)
    return wrapper


def test_an_accepted_fault_excuses_itself_and_no_other_with_its_features(cli):
    def night(seed, fault, *flags):
        preload = ["--preload", cli.write("fault.cjs", fault), "--favour=finally"]
        return cli(*SHORT, "--programs=300", f"--seed={seed}", "--known=k.yaml", *preload, *flags)

    assert failing(night(1, FINALLY_TOO_EARLY, "--update-known")) == []
    assert ".finally(" in (cli.folder / "k.yaml").read_text()
    assert failing(night(2, FINALLY_TOO_EARLY, "--out=elsewhere")) == []
    for fault in (FINALLY_CALLS_TWICE, FINALLY_TOO_EARLY + FINALLY_CALLS_TWICE):
        causes = [one["cause"] for one in failing(night(3, fault, f"--out={len(fault)}"))]
        assert "repeated line: finally" in causes


def test_an_id_without_a_program_takes_the_first_that_has_it(cli):
    listed = "format: 1\ndeviations: [{runtime: node, reason: Late., findings: [51a83bf01a30]}]"
    flags = ["--programs=20", "--seed=7", "--known", cli.write("k.yaml", listed), "--preload"]
    result = cli(*SHORT, *flags, cli.write("late.js", LATE_MICROTASKS), "--update-known")
    assert (failing(result), "k.yaml has no program for 51a83bf01a30" in result.stderr) == (
        [],
        True,
    )
    written = (cli.folder / "k.yaml").read_text()
    assert all(part in written for part in ("format: 2", "Late.", "queueMicrotask("))


def test_only_what_the_last_good_build_does_not_print_fails(cli):
    old = build_with(cli, "old", LATE_MICROTASKS)
    words = [*SHORT, "--programs=300", "--seed=1", f"--runtime={old}", f"--last-good={old}"]
    clean = cli(*words)
    assert (failing(clean), clean.json["old"] > 10) == ([], True)
    (finding,) = failing(cli(*words, "--preload", cli.write("new.cjs", FINALLY_CALLS_TWICE)))
    assert finding["cause"] == "repeated line: finally"
    assert finding["on_last_good"]["lines"] == finding["expected"]["lines"]
    assert (finding["rule_authority"], finding["last_good_replayed"]) == ("ECMA-262", True)


def test_a_stored_finding_that_the_last_good_build_has_is_old(cli):
    old = build_with(cli, "old", LATE_MICROTASKS)
    words = [*SHORT, "--programs=20", "--seed=7", f"--runtime={old}"]
    assert failing(cli(*words))
    assert failing(cli(*words, f"--last-good={old}")) == []


def test_diff_and_conform_tell_old_from_new_and_report_fixes(cli):
    old = build_with(cli, "old", LATE_MICROTASKS)
    file = cli.write("a.cjs", MICROTASK_THEN_PROMISE)
    case = ROOT / "corpus/es/microtasks/then-and-queue-microtask-share-a-queue.js"
    for now, before, status in ((old, old, 0), (old, NODE, 1), (NODE, old, 0)):
        builds = [f"--runtime={now}", f"--last-good={before}"]
        diff, conform = cli("diff", *builds, file), cli("conform", "--trust", *builds, case)
        assert (diff.returncode, conform.returncode) == (status, status)
        assert ("put right" in diff.stderr, "put right" in conform.stdout) == (now == NODE,) * 2


def test_a_fault_that_needs_a_warm_process_comes_with_its_sequence(cli):
    preload = ["--preload", cli.write("warm.cjs", LATE_WHEN_WARM)]
    finding = failing(
        cli(
            *SHORT,
            "--programs=200",
            "--seed=1",
            "--without=starvation",
            "--without=throw",
            *preload,
        )
    )[0]
    assert finding["cause"] == "warm order: microtask"
    assert 0 < sum(one["times"] for one in finding["warm_up"]) <= 50
    assert cli("replay", "--trust", finding["file"]).returncode == 1
    assert cli("replay", "--trust", "--plain", finding["file"]).returncode == 0


def test_the_worker_passes_a_loaders_hook(cli):
    hooked = build_with(cli, "hooked", LOADER_HOOK)
    found = failing(cli(*SHORT, "--programs=200", "--seed=1", f"--runtime={hooked}"))
    assert all(".finally(" in one["source"] for one in found)
    assert found


@pytest.mark.parametrize("name", ["bun", "deno"])
def test_bun_and_deno_are_steered_and_gated(cli, name):
    runtime = shutil.which(name) or pytest.skip(f"{name} is not on PATH")
    words = [*SHORT, "--seed=1", f"--runtime={runtime}", f"--last-good={runtime}"]
    clean = cli(*words, "--programs=500")
    assert failing(clean) == []
    assert [clean.json["runtime"][key] for key in ("controlled_clock", "worker")] == [True, True]
    broken = cli(*words, "--programs=500", "--preload", cli.write("f.cjs", FINALLY_CALLS_TWICE))
    assert "repeated line: finally" in [one["cause"] for one in failing(broken)]


def test_nodes_own_crash_is_known_beside_any_list(cli):
    leaning = ["--favour=receive-message", "--favour=channel", "--without=module", "--seed=1"]
    known = cli.write("known.yaml", "format: 2\ndeviations: []\n")
    result = cli(*SHORT, *leaning, "--programs=1500", "--known", known)
    assert failing(result) == []
    assert [(one["id"], one["known"], one["suspect"]) for one in result.json["findings"]] == [
        ("receive-in-close-listener", True, "runtime")
    ]


def test_the_folder_that_a_program_runs_in_tells_no_builds_apart(cli):
    prints_path = "require('fs').writeSync(1, process.argv[1] + '\\n');"
    old, new = (cli.write(name, prints_path) for name in ("old.cjs", "new.cjs"))
    bundle = cli.write("a.cjs", "require('./b.cjs');\n// tickwise-file: b.cjs\n")
    assert cli("diff", "--preload", new, bundle).returncode == 1
    assert cli("diff", "--preload", new, "--last-good", old, bundle).returncode == 0
