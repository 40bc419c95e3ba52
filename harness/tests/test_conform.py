import json
import re
from xml.etree import ElementTree

import pytest
import yaml
from conftest import ROOT
from programs import CHAIN, LATE_MICROTASKS, MICROTASK_THEN_PROMISE, RACE, STARVING, UNSUPPORTED

RACE_ORDERS = ["[first, timeout, immediate, last]", "[first, immediate, timeout, last]"]
IN_ORDER = "[microtask, promise]"


def case(program, *allowed, more="", host="node"):
    header = f"description: A rule.\nhost: {host}\ngoal: commonjs\nallowed:\n"
    orders = "".join(f"  - {order}\n" for order in allowed)
    return f"/*---\n{header}{orders}{more}---*/\n{program}"


def known(*entries):
    return yaml.safe_dump({"format": 1, "deviations": list(entries)})


def statuses(result):
    cases = result.json["cases"]
    return {one["name"]: [cell["status"] for cell in one["results"].values()] for one in cases}


def reason(result):
    [one] = result.json["cases"]
    [cell] = one["results"].values()
    return cell["reason"]


@pytest.fixture
def faulty_node(cli):
    """Flags for a Node that fails the case `fifo`, and only that one."""
    cli.write("cases/fifo.cjs", case(MICROTASK_THEN_PROMISE, IN_ORDER))
    cli.write("cases/race.cjs", case(RACE, *RACE_ORDERS))
    return ["--runtime=node", "--preload", cli.write("late.js", LATE_MICROTASKS)]


def test_corpus_passes_on_the_model(cli):
    result = cli("conform", "--json")
    assert (result.returncode, result.json["failed"]) == (0, 0)
    assert result.json["passed"] >= 300


def test_node_confirms_every_order_of_the_corpus(cli):
    result = cli("conform", "--json", "--runtime=node", ROOT / "corpus/es", ROOT / "corpus/node")
    unusual = {name: cells for name, cells in statuses(result).items() if cells != ["passed"]}
    assert unusual == {
        "clear-next-immediate-in-uncaught-handler": ["known"],
        "try-adopts-returned-promise": ["known"],
        "yield-star-drops-rejected-return": ["known"],
        "for-using-disposes-each-round": ["known"],
        "receive-in-close-listener": ["known"],
        "store-outlasts-throwing-microtask": ["known"],
        "store-of-run-outlasts-throwing-microtask": ["known"],
        # These are about Node 26.14 and later.
        "import-call-outruns-dependency-await": ["skipped"],
        "promise-of-stat-takes-two-jobs": ["skipped"],
        "async-module-throw-takes-four-rounds": ["skipped"],
        "microtask-before-tick-in-async-module": ["skipped"],
        "sync-module-throw-is-an-exception": ["skipped"],
        "tick-before-microtask-in-sync-module": ["skipped"],
    }
    unseen = {
        one["name"]
        for one in result.json["cases"]
        for cell in one["results"].values()
        if one["name"] not in unusual or cell["observed"]
        if any(order not in cell["observed"] for order in one["allowed"])
    }
    assert unseen == {"receive-in-close-listener"}  # Node crashes instead


def test_our_known_deviations_name_cases_that_exist():
    names = {file.stem for file in (ROOT / "corpus").rglob("*js")}
    listed = yaml.safe_load((ROOT / "corpus/known-deviations.yaml").read_text())["deviations"]
    assert {name for entry in listed for name in entry.get("cases", [])} <= names


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (case(RACE, RACE_ORDERS[0]), "[first, immediate, timeout, last], which is not allowed"),
        (case(RACE, *RACE_ORDERS, "[last]"), "does not list [last]"),
        (case("process.exit(3);", "[]"), "[] with exit code 3, which is not allowed"),
        (case(STARVING, "[start]"), "[start] and never ends, which is not allowed"),
        (case(UNSUPPORTED, "[before]"), "unsupported"),
    ],
)
def test_model_fails_unless_it_lists_exactly_the_allowed_orders(cli, text, cause):
    result = cli("conform", "--json", cli.write("a.cjs", text))
    assert (result.returncode, result.json["failed"]) == (1, 1)
    assert cause in reason(result)


@pytest.mark.parametrize("allowed", RACE_ORDERS)
def test_replays_bring_out_either_side_of_a_race(cli, allowed):
    result = cli("conform", "--json", "--runtime=node", cli.write("a.cjs", case(RACE, allowed)))
    assert (result.returncode, statuses(result)) == (1, {"a": ["failed"]})


def test_endings_hold_on_a_runtime(cli):
    cli.write("exits.cjs", case("process.exit(3);", "{order: [], exit_code: 3}"))
    cli.write("starves.cjs", case(STARVING, "{order: [start], endless: true}"))
    cli.write("ends.cjs", case('console.log("start");', "{order: [start], endless: true}"))
    cli.write("page.js", case(CHAIN, "[main]", host="browser"))
    assert statuses(cli("conform", "--json", "--runtime=node", ".")) == {
        "ends": ["failed"],
        "exits": ["passed"],
        "page": ["skipped"],
        "starves": ["passed"],
    }


def test_flags_reach_node_and_a_refused_one_skips_only_its_case(cli):
    for name, mode in (("quiet", "none"), ("refused", "no-such-mode")):
        flags = f"flags: [--unhandled-rejections={mode}]\n"
        cli.write(f"{name}.cjs", case("Promise.reject();", "[]", more=flags))
    result = cli("conform", "--json", "--runtime=node", ".")
    assert statuses(result) == {"quiet": ["passed"], "refused": ["skipped"]}


def test_forbidden_order_is_reported_with_its_reason(cli, faulty_node):
    forbidden = "forbidden:\n  - order: [promise, microtask]\n    because: One queue.\n"
    file = cli.write("a.cjs", case(MICROTASK_THEN_PROMISE, IN_ORDER, more=forbidden))
    assert "which is forbidden: One queue." in cli("conform", *faulty_node, file).stdout


def test_known_deviation_is_accepted_and_later_withdrawn(cli, faulty_node):
    def conform(*flags):
        result = cli("conform", "--json", "cases", "--known=known.yaml", *flags)
        return result.returncode, statuses(result)["fifo"]

    assert cli("conform", "cases", *faulty_node).returncode == 1
    assert conform(*faulty_node, "--update-known") == (0, ["known"])
    assert conform(*faulty_node) == (0, ["known"])
    assert conform("--runtime=node") == (1, ["fixed"])
    assert conform("--runtime=node", "--update-known") == (0, ["passed"])
    assert conform(*faulty_node) == (1, ["failed"])


@pytest.mark.parametrize(
    ("entry", "status"),
    [
        ({"runtime": "node"}, "known"),
        ({"runtime": "node", "versions": [10, 26]}, "known"),
        ({"runtime": "node", "versions": [2]}, "failed"),
        ({"runtime": "node", "libuv_before": "1.100"}, "known"),
        ({"runtime": "node", "libuv_before": "1.48"}, "failed"),
        ({"runtime": "bun"}, "failed"),
        ({"runtime": "bun", "intended": [["promise", "microtask"]]}, "passed"),
        ({"runtime": "node", "intended": [["promise", "microtask"]]}, "fixed"),
    ],
)
def test_known_deviation_applies_to_its_runtime_and_versions(cli, faulty_node, entry, status):
    file = cli.write("known.yaml", known(entry | {"reason": "Late.", "cases": ["fifo"]}))
    result = cli("conform", "--json", "cases/fifo.cjs", "--known", file, *faulty_node)
    assert statuses(result) == {"fifo": [status]}


def test_update_keeps_other_versions_and_intermittent_deviations(cli, faulty_node):
    fixed = {"runtime": "node", "versions": ["20", "26"], "reason": "Late.", "cases": ["fifo"]}
    rare = {"runtime": "node", "reason": "Rare.", "intermittent": True, "cases": ["race"]}
    file = cli.write("known.yaml", known(fixed, rare))
    cli("conform", "cases", "--runtime=node", "--known", file, "--update-known")
    written = yaml.safe_load((cli.folder / file).read_text())["deviations"]
    assert written == [fixed | {"versions": ["20"]}, rare]


def test_diff_reads_and_writes_known_deviations(cli, faulty_node):
    words = ["diff", "--json", "cases/fifo.cjs", "--known=known.yaml"]
    assert cli(*words, *faulty_node, "--update-known").returncode == 0
    again = cli(*words, *faulty_node)
    assert (again.returncode, again.json["findings"][0]["known"]) == (0, True)
    repaired = cli(*words)
    assert (repaired.returncode, repaired.json["fixed"]) == (1, ["fifo"])


def test_fuzz_matches_known_findings_by_id(cli, faulty_node):
    words = ["fuzz", "--json", "--ideal-only", "--seed=1", "--programs=100", "--jobs=1"]
    first = cli(*words, *faulty_node, "--known=known.yaml", "--update-known")
    again = cli(*words, *faulty_node, "--known=known.yaml")
    assert (first.returncode, again.returncode) == (0, 0)
    assert {finding["known"] for finding in again.json["findings"]} == {True}


def test_reports_keep_a_programs_text_as_text(cli):
    program = r'console.log("<script>&\x1b");'
    file = cli.write("a.cjs", case(program, "[other]").replace("A rule.", "<b>bold</b>"))
    result = cli("conform", file, "--junit=out/junit.xml", "--html=out/page.html")
    suite = ElementTree.parse(cli.folder / "out/junit.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("1", "1")
    assert "<script>&" in suite.find("testcase/failure").get("message")
    page = (cli.folder / "out/page.html").read_text()
    assert "&lt;script&gt;" in page
    assert not re.search("<script|<b>", page)
    assert "\x1b" not in result.stdout


def test_lines_that_look_like_yaml_values_are_text(cli):
    text = case("for (const x of ['no', '1.10', 'null']) console.log(x);", "[no, 1.10, null]")
    saved_on_windows = b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()
    assert cli("conform", cli.write("a.cjs", saved_on_windows)).returncode == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CHAIN, "a.cjs:1: no front matter"),
        (case("", "[a"), "a.cjs:7: invalid YAML"),
        (case("", "[" * 100_000), "a.cjs:6: invalid YAML: nested too deeply"),
        (case("", "a"), "a.cjs:6: `allowed` is a list of orders"),
        (case("", "[a]", "[a]"), "a.cjs:7: this order is listed twice"),
        (case("", "[a: b]"), "a.cjs:6: an item of an order must be text"),
        (case("", "{order: [], exit_code: 256}"), "a.cjs:6: `exit_code` must be from 0 to 255"),
        (case("", "[a]", host="deno"), "a.cjs:3: `host` must be node or es"),
        (case("", "[a]", more="forbiden: []\n"), "a.cjs:7: unknown key 'forbiden'; did you mean"),
        (case("", "[a]", more="host: es\n"), "a.cjs:7: `host` is given twice"),
        (case("", "[a]", more="format: 2\nnew: 1\n"), "a.cjs:7: this tickwise reads format 1"),
        (case("", "[a]", more="forbidden: [{order: [b]}]\n"), "a.cjs:7: an item of `forbidden` la"),
        (case("", "[a]", more="forbidden: [{order: [a], because: x}]\n"), "a.cjs:7: this order is"),
        (case("", "[a]").replace("commonjs", "module"), "a.cjs:4: a .cjs file cannot have"),
    ],
    ids=lambda value: value[:30] if value.startswith("a.cjs") else "",
)
def test_mistake_in_a_case_gets_its_line_and_cause(cli, text, message):
    result = cli("conform", cli.write("a.cjs", text))
    assert result.returncode == 2
    assert result.stderr.startswith(f"tickwise: {message}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1: the file is empty"),
        ("deviations: []", "1: the file lacks `format`"),
        ("format: 1\ndeviations:\n- {runtime: node, reason: x}", "3: a deviation needs `cases`"),
        ("format: 1\ndeviations:\n- {runtime: nod, reason: x, cases: [a]}", "3: `runtime` must"),
        ("format: 1\n\0", "2: invalid YAML"),
    ],
)
def test_mistake_in_a_known_file_gets_its_line_and_cause(cli, text, message):
    file = cli.write("a.cjs", case("", "[]"))
    result = cli("conform", file, "--known", cli.write("known.yaml", text))
    assert result.returncode == 2
    assert result.stderr.startswith(f"tickwise: known.yaml:{message}")


def test_any_program_becomes_a_case_that_passes(cli):
    programs = [
        cli.write("race.js", RACE),
        cli.write("awkward.mjs", '#!/bin/node\nconsole.log("*/", "#\\n- no:\\n"); throw 0;'),
        cli.write("typed.ts", CHAIN + "let unused: number;"),
        cli.write("starving.js", STARVING),
    ]
    assert cli("case", *programs, "--out=cases").returncode == 0
    result = cli("conform", "--json", "--host=node", "--runtime=node", "cases")
    assert (result.returncode, result.json["passed"]) == (0, 2 * len(programs))
    allowed = {one["name"]: one["allowed"] for one in result.json["cases"]}
    assert len(allowed["race"]) == 2
    assert allowed["awkward"] == [{"lines": ["*/ #", "- no:", ""], "exit_code": 1}]
    assert cli("case", programs[0], "--out=cases").returncode == 2  # It overwrites nothing.


def test_finding_becomes_a_case_that_forbids_what_was_seen(cli):
    record = {
        "cause": "order: microtask",
        "runtime": {"kind": "bun", "version": "1.3.11"},
        "observed": {"lines": ["promise", "microtask"], "exit_code": 0, "ending": "exited"},
    }
    cli.write("abc.json", json.dumps(record))
    text = cli("case", cli.write("abc.cjs", MICROTASK_THEN_PROMISE)).stdout
    header = yaml.safe_load(text.partition("/*---")[2].partition("---*/")[0])
    assert header["allowed"] == [["microtask", "promise"]]
    assert [one["order"] for one in header["forbidden"]] == [["promise", "microtask"]]


def test_recording_adds_confirmed_orders_and_refuses_the_rest(cli, faulty_node):
    cli.write("cases/race.cjs", case(RACE, RACE_ORDERS[0]))
    cli.write("cases/lost.cjs", case('console.log("a");', "[a]", "[b]"))
    result = cli("case", "--json", "--update", "cases", *faulty_node)
    assert result.returncode == 1
    assert [one["file"] for one in result.json["refused"]] == ["cases/fifo.cjs", "cases/lost.cjs"]
    assert statuses(cli("conform", "--json", "cases"))["race"] == ["passed"]
    assert cli("case", "--update", "--drop-lost", "cases").returncode == 0
    assert cli("conform", "cases").returncode == 0


TEST262_HARNESS = {
    "assert.js": "function assert(holds) { if (!holds) throw new Error('assertion'); }",
    "sta.js": "",
    "extra.js": "var extra = true;",
    "doneprintHandle.js": "function $DONE(error) {"
    " print(error ? 'Test262:AsyncTestFailure:' + error : 'Test262:AsyncTestComplete'); }",
}
EARLY_ERROR = "negative: {phase: parse, type: SyntaxError}"
TEST262_TESTS = [
    ("includes: [extra.js]", "assert(extra);", "passed"),
    ("flags: []", "assert(false);", "failed"),
    ("flags: []", "undeclared = 1;", "failed"),
    ("flags: [noStrict]", "undeclared = 1;", "passed"),
    ("flags: [onlyStrict]", "assert(function () { return !this; }());", "passed"),
    ("flags: [raw]", "if (typeof assert !== 'undefined') throw 0;", "passed"),
    ("flags: [async]", "Promise.resolve().then($DONE);", "passed"),
    ("flags: [async]", "Promise.resolve('error').then($DONE);", "failed"),
    ("flags: [async]", "", "failed"),
    ("flags: [async, module]", "await 0; globalThis.$DONE();", "passed"),
    (EARLY_ERROR, "let let;", "passed"),
    (EARLY_ERROR, "throw new SyntaxError();", "failed"),
    (EARLY_ERROR, "$DONOTEVALUATE(); return;", "passed"),
    (EARLY_ERROR, "$DONOTEVALUATE();", "failed"),
    ("flags: []", "$262.gc();", "skipped"),
    ("flags: []", "assert(String(function () {\r}).includes('\\r'));", "passed"),
    ("negative: {phase: runtime, type: TypeError}", "null.x;", "passed"),
    ("negative: {phase: runtime, type: TypeError}", "throw new RangeError();", "failed"),
    ("features: [cross-realm]", "$262.createRealm();", "skipped"),
    ("flags: [module]", "import './other_FIXTURE.js';", "passed"),
    ("flags: [module]", "import './missing_FIXTURE.js';", "failed"),
]


def test_a_test_of_test262_may_end_its_lines_with_carriage_returns(cli):
    for name, text in TEST262_HARNESS.items():
        cli.write(f"t/harness/{name}", text)
    cli.write("t/test/elsewhere/a.js", "/*---\rflags: []\r---*/\rassert(true);")
    assert cli("conform", "--json", "--test262=t", "--whole").json["passed"] == 1


def test_test262_conventions(cli):
    for name, text in TEST262_HARNESS.items():
        cli.write(f"t/harness/{name}", text)
    cli.write("t/test/built-ins/Promise/other_FIXTURE.js", "")
    for number, (header, code, _) in enumerate(TEST262_TESTS):
        cli.write(f"t/test/built-ins/Promise/{number:02}.js", f"/*---\n{header}\n---*/\n{code}")
    result = cli("conform", "--json", "--test262=t")
    assert list(statuses(result).values()) == [[status] for *_, status in TEST262_TESTS]
