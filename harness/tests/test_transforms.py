"""--transform and --compare effects."""

import json
import subprocess
from pathlib import Path

import pytest
from conftest import NODE, ROOT
from programs import CHAIN

SHORT = ["fuzz", "--json", "--jobs=1", "--check=ideal", "--unguided", "--seed=1"]

# swc, as Node has it.
REPRINT = """
import { stripTypeScriptTypes } from "node:module";
export default async (source) => `${stripTypeScriptTypes(source)}\\n// done`;"""
ONE_JOB_MORE = "module.exports = (s) => s.replaceAll('resolve().then(', 'resolve().then().then(');"
FINALLY_FOR_CATCH = "module.exports = (s) => s.replaceAll('.finally(', '.catch(');"


def transform(cli, text, name="transform.cjs"):
    return ["--transform", cli.write(name, text)]


def test_a_transform_that_changes_nothing_gives_no_finding(cli):
    # swc cannot parse `using` in the head of a `for`.
    words = [*SHORT, "--programs=200", "--without=using"]
    result = cli(*words, *transform(cli, REPRINT, "reprint.mjs"))
    assert (result.returncode, result.json["programs"], result.json["findings"]) == (0, 200, [])


def test_a_finding_has_both_texts_and_shows_on_plain_node(cli):
    faulty = transform(cli, FINALLY_FOR_CATCH)
    finding = cli(*SHORT, "--programs=40", "--favour=finally", *faulty).json["findings"][0]
    assert (".finally(" in finding["source"], finding["suspect"]) == (True, "transform")
    original = cli.folder / finding["file"]
    rewritten = original.with_suffix(".transformed" + original.suffix)
    for file, side in ((original, "expected"), (rewritten, "observed")):
        plain = subprocess.run([NODE, file], capture_output=True, text=True, check=False)
        assert plain.stdout.splitlines() == finding[side]["lines"]
    assert cli("replay", original, "--runs=1", *faulty).returncode == 1
    unasked = cli("replay", original, "--runs=1")
    assert (unasked.returncode, "found with --transform;" in unasked.stdout) == (2, True)


def test_each_file_of_a_program_is_transformed(cli):
    cli.write("other.mjs", "Promise.resolve().finally(() => console.log('other'));")
    main = cli.write("main.mjs", "import './other.mjs';")
    assert cli("diff", *transform(cli, "module.exports = (s) => s;"), main).returncode == 0
    (finding,) = cli("diff", "--json", *transform(cli, FINALLY_FOR_CATCH), main).json["findings"]
    assert (finding["observed"]["lines"], finding["observed"]["exit_code"]) == ([], 0)


def test_a_refused_feature_is_counted_apart_and_no_longer_generated(cli):
    picky = "module.exports = (s) => s.includes('nextTick') ? 'not JavaScript' : s;"
    report = cli(*SHORT, "--programs=200", *transform(cli, picky)).json
    assert (report["refused_features"], report["findings"]) == (["tick"], [])
    assert report["programs"] + report["untransformed"] + report["inconclusive"] == 200
    assert 0 < report["untransformed"] < 50


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("module.exports = 1;", "transform.cjs: cannot be loaded: it must export a function"),
        ("module.exports = () => { throw Error('no'); };", "a.js: the transform throws: no"),
        ("module.exports = () => ({ code: '' });", "gives no string"),
        ("module.exports = () => process.exit(3);", "gives no answer: exit code 3"),
        ("module.exports = () => { for (;;); };", "gives no answer: still running"),
    ],
)
def test_a_transform_that_fails_is_no_pass(cli, text, message):
    result = cli("diff", "--timeout=0.5", *transform(cli, text), cli.write("a.js", CHAIN))
    assert (result.returncode, message in result.stderr) == (2, True), result.stderr


def test_the_last_good_transform_tells_old_from_new(cli):
    old = cli.write("old.cjs", ONE_JOB_MORE)
    words = [*SHORT, "--programs=60", "--nodes=30", "--favour=any", f"--last-good={old}"]
    same = cli(*words, "--transform", old)
    assert (same.returncode, same.json["old"] > 0) == (0, True)
    throws = "module.exports = (s) => s.includes('Promise.any') ? s.x.y : require('./old.cjs')(s);"
    (finding,) = cli(*words, *transform(cli, throws)).json["findings"]
    assert (finding["cause"], finding["fails"]) == ("crash: any", True)


TWO_CHAINS = """
Promise.resolve().then(() => console.log("a 1")).then(() => console.log("a 2"));
(async () => { await 0; console.log("b 1"); await 0; console.log("b 2"); })();
Promise.race([Promise.resolve().then(() => "x"), (async () => (await 0, "y"))()])
  .then((winner) => console.log("won", winner));"""


def printing(*lines):
    program = "".join(f"console.log({json.dumps(line)});" for line in lines)
    return f"module.exports = () => {json.dumps(program)};"


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        (["b 1", "b 2", "won x", "a 1", "a 2"], 0),
        (["a 1", "b 1", "a 2", "b 2", "won y"], 0),
        (["a 2", "b 1", "a 1", "b 2", "won x"], 1),
        (["a 1", "b 1", "b 2", "won x"], 1),
        (["a 1", "b 1", "a 2", "b 2", "b 2", "won x"], 1),
        (["a 1", "b 1", "a 3", "b 2", "won x"], 1),
        (["a 1", "b 1", "a 2", "b 2", "won z"], 2),
    ],
)
def test_effects_ignore_only_what_a_late_job_explains(cli, lines, status):
    flags = ["--compare=effects", "--runtime=v8", *transform(cli, printing(*lines))]
    assert cli("diff", *flags, cli.write("a.js", TWO_CHAINS)).returncode == status


def test_a_job_more_changes_the_order_and_no_effect(cli):
    slower = transform(cli, ONE_JOB_MORE)
    report = cli(*SHORT, "--programs=60", "--compare=effects", *slower).json
    assert (report["findings"], report["programs"] > 40) == ([], True)
    case = ROOT / "corpus/es/microtasks/then-and-queue-microtask-share-a-queue.js"
    assert cli("conform", *slower, case).returncode == 1
    assert cli("conform", *slower, "--compare=effects", case).returncode == 0


@pytest.mark.parametrize("example", sorted(ROOT.glob("examples/*/*.cjs")), ids=lambda one: one.stem)
def test_an_example_needs_only_the_packages_that_are_listed(example: Path):
    listed = json.loads((ROOT / "examples/package.json").read_text())["devDependencies"]
    required = [part.split("'")[0] for part in example.read_text().split("require('")[1:]]
    assert required
    assert [name for name in required if not name.startswith(("node:", *listed))] == []


def test_a_transform_that_follows_the_specification_and_not_v8_is_right(cli):
    loop = "for (using k = { [Symbol.dispose]: () => console.log('a') }; n++ < 2; ) {}"
    lowered = "module.exports = (s) => s.replace(/for \\((using.*?});(.*)/, '{ $1; for (;$2 }');"
    program = cli.write("a.cjs", f"let n = 0;\n{loop}")
    assert cli("diff", *transform(cli, lowered), program).returncode == 0
    assert cli("diff", *transform(cli, lowered.replace("$1;", "")), program).returncode == 1


def test_a_transform_is_held_to_the_one_order_of_the_schedule(cli):
    race = "setTimeout(() => console.log('a'), 2);\nsetTimeout(() => console.log('b'), 1);"
    hastens = transform(cli, "module.exports = (s) => s.replace(', 2)', ', 1)');")
    assert cli("diff", *hastens, cli.write("a.cjs", race)).returncode == 1
