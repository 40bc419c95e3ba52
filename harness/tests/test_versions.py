"""Which Node's rules an answer follows, and what is said when a runtime has others."""

import pytest
from conftest import NODE
from programs import CHAIN, CHAIN_AS_COMMONJS, CHAIN_AS_MODULE

QUICK = ["--programs=200", "--jobs=1", "--seed=7", "--ideal-only"]


# As 26.13.0, 26.14.0 and 26.15.1 print them.
@pytest.mark.parametrize(
    ("host", "name", "extra", "expected"),
    [
        ("node@26.13", "a.mjs", "", CHAIN_AS_MODULE),
        ("node@26.14", "a.mjs", "", CHAIN_AS_COMMONJS),
        ("node@26.15", "a.mjs", "if (false) await 0;", CHAIN_AS_MODULE),
        ("node@26.15", "a.js", "export {};", CHAIN_AS_MODULE),
    ],
)
def test_only_a_declared_module_without_await_runs_synchronously(cli, host, name, extra, expected):
    answer = cli("run", "--json", "--host", host, cli.write(name, CHAIN + extra)).json
    assert (answer["lines"], answer["rules"]) == (expected, host)


def test_an_answer_names_the_version_whose_rules_it_follows(cli):
    module = cli.write("a.mjs", CHAIN)
    assert "node@26.15" in cli("run", module).stderr
    assert "node@26.15" in cli("orders", module).stdout
    assert "node@26.10" in cli("diff", module).stdout


def test_every_switch_is_as_the_table_says_on_this_node(cli):
    report = cli("fuzz", "--json", *QUICK).json
    assert (report["findings"], report["runtime"]["losses"]) == ([], [])


def test_a_switch_that_disagrees_is_one_finding_in_plain_words(cli):
    result = cli("fuzz", "--json", "--host=node@26.15", *QUICK)
    [finding] = result.json["findings"]
    assert (result.returncode, finding["id"]) == (1, "module-evaluated-synchronously")
    assert "its ticks run before its promise jobs" in finding["rule"]
    assert result.json["programs"] > 190


def test_lost_steering_heads_the_output(cli):
    unsteerable = cli.write("node", f'#!/bin/sh\nunset LD_PRELOAD\nexec "{NODE}" "$@"\n')
    (cli.folder / unsteerable).chmod(0o755)
    flags = ["--runtime=./node", "--programs=2", "--jobs=1", "--seed=7"]
    [loss] = cli("fuzz", "--json", *flags).json["runtime"]["losses"]
    assert "cannot be steered" in loss
    assert "cannot be steered" in "".join(cli("fuzz", *flags).stdout.splitlines()[:2])


def test_a_polyfill_that_turns_a_switch_leaves_the_engines_rule_right(cli):
    swallows = """const { reject } = Promise;
Promise.reject = function (reason) {
  const promise = reject.call(this, reason);
  if (reason?.message === "") promise.catch(() => {});
  return promise;
};"""
    result = cli("fuzz", "--json", "--preload", cli.write("polyfill.cjs", swallows), *QUICK)
    assert [one["id"] for one in result.json["findings"]] == ["unhandled-rejection-throws"]


@pytest.mark.parametrize(("host", "is_complete"), [("node@26.10", True), ("node", False)])
@pytest.mark.parametrize(
    "promise",
    [
        "new TransformStream().writable.close()",
        "ReadableStream.from([]).pipeTo(new WritableStream(), new AbortController())",
    ],
)
def test_streams_that_have_changed_are_known_only_for_the_node_whose_source_we_have(
    cli, promise, host, is_complete
):
    name = cli.write("a.js", f"{promise}.then(() => console.log(1));")
    listing = cli("orders", "--json", f"--host={host}", name).json
    assert (listing["complete"], listing["orders"][0]["lines"]) == (is_complete, ["1"])
