"""The npm package, installed from its tarball outside the checkout. `./test.sh npm` builds it."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import NODE, ROOT
from programs import CHAIN, CHAIN_AS_COMMONJS, CHAIN_AS_MODULE, RACE, STARVING, UNSUPPORTED

pytestmark = [pytest.mark.npm, pytest.mark.usefixtures("_built")]

TOOLS = ROOT / "packaging" / "npm" / "node_modules" / ".bin"
MOST_BYTES = 1_500_000
GENERATED = {"node": 7000, "browser": 2000, "es": 1000}
CAUGHT = "try {{ {} }} catch (error) {{ console.log(error.name); }}"
NESTED = "let a = []; for (let i = 0; i < {}; i++) a = [a];"
DEEP_OR_ENDLESS = [
    "function f() { f(); } f();",
    "function f(n) { return n && 1 + f(n - 1); } console.log(f(8000), f(12000));",
    "function f(n) { return n && [n - 1].map(f)[0] + 1; } console.log(f(1500));",
    "async function f(n) { return n && 1 + await f(n - 1); } f(3000).then(console.log);",
    "async function f() { await f(); } f().catch((error) => console.log(error.name));",
    CAUGHT.format("function f() { [0].forEach(f); } f();"),
    CAUGHT.format("({ get a() { return this.a; } }).a;"),
    CAUGHT.format("function* g() { yield* g(); } g().next();"),
    CAUGHT.format("const p = new Proxy({}, { get: () => p.a }); p.a;"),
    CAUGHT.format(NESTED.format(1_000_000) + "a.flat(Infinity);"),
    CAUGHT.format(NESTED.format(1_000_000) + "structuredClone(a);"),
    CAUGHT.format(NESTED.format(1000) + "console.log(JSON.stringify(a).length);"),
    CAUGHT.format("JSON.parse('['.repeat(1e6) + ']'.repeat(1e6));"),
    "console.log(" + "(" * 900 + "1" + ")" * 900 + ");",
    "[" * 5000,
    "for (;;);",
    STARVING,
    "setInterval(() => {}, 1);",
    "for (let i = 0; ; i++) console.log(i);",
    "const all = []; for (;;) all.push({});",
    "for (let text = 'a'; ; ) text += text;",
    CAUGHT.format("new Array(2 ** 28 + 1).fill(0);"),
    CAUGHT.format("'ab'.repeat(2 ** 31);"),
    CAUGHT.format("Array.from({ length: 2 ** 32 + 1 });"),
]
SMALL_LIMITS = {"steps": 3_000_000, "heap_bytes": 100 << 20, "output_bytes": 10_000}


@pytest.fixture(scope="module")
def tarball():
    from tickwise import __version__

    return ROOT / "dist" / f"tickwise-{__version__}.tgz"


@pytest.fixture(scope="module")
def project(tarball, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text('{"type": "module"}')
    subprocess.run(["npm", "install", "--offline", "--no-audit", tarball], cwd=folder, check=True)
    shutil.copy(Path(__file__).with_name("ask_package.mjs"), folder)
    return folder


def ask(project, calls, command=(NODE, "ask_package.mjs")):
    (project / "calls.json").write_text(json.dumps(calls))
    subprocess.run([*command, "calls.json", "results"], cwd=project, check=True, timeout=900)
    return list(map(json.loads, (project / "results").read_bytes().split(b"\n")))


def natively(name, program, options):
    from tickwise import Limits, Source, _native, api

    goal = {True: _native.Goal.MODULE, False: _native.Goal.COMMONJS}.get(program.get("module"))
    profile = api.find_profile(options.get("host", "node"))
    for flag in options.get("node_flags", ()):
        profile = profile.with_node_flag(flag)
    source = Source(program["text"], goal, program.get("typescript", False))
    subject = api.subject(source, profile, Limits(**options.get("limits", {})))
    jitter = options.get("jitter_ms", _native.DEFAULT_JITTER_MS)
    if name == "run":
        return json.loads(subject.run_document(subject.run()))
    if name == "orders":
        return json.loads(subject.orders_document(subject.list_orders(jitter, True), jitter))
    return json.loads(_native.Explainer(subject, 1, jitter, _native.DEFAULT_MOST_STEPS).document())


def assert_answers_as_natively(project, calls):
    answers = ask(project, calls)
    for call, answer in zip(calls, answers, strict=True):
        assert answer == natively(*call), call
    return answers


def test_it_is_small_and_runs_nothing_on_installing(tarball, project):
    installed = project / "node_modules" / "tickwise"
    assert tarball.stat().st_size <= MOST_BYTES
    assert not {"scripts", "dependencies"} & set(
        json.loads((installed / "package.json").read_text())
    )
    assert {file.suffix for file in installed.iterdir()} == {
        "",
        ".js",
        ".json",
        ".md",
        ".ts",
        ".txt",
    }
    licences = (installed / "THIRD-PARTY-LICENSES.txt").read_text()
    assert [name for name in ("Node.js", "PCRE2", "musl", "fflate") if name not in licences] == []


def test_it_passes_the_corpus(project):
    from tickwise.conformance.cases import find_cases

    cases = find_cases([ROOT / "corpus" / name for name in ("es", "node", "browser", "regression")])
    calls, verdicts = [], []
    for case in cases:
        program = {
            "text": case.text,
            "module": case.is_module,
            "typescript": case.path.suffix.endswith("ts"),
        }
        options = {"host": case.newest_host, "node_flags": case.flags}
        calls += [[name, program, options | {"jitter_ms": None}] for name in ("orders", "explain")]
        verdicts += [
            (
                ["permits", program, order.lines, options | {"exit_code": order.exit_code}],
                order in case.allowed,
            )
            for order in (*case.allowed, *case.forbidden)
            if order.exit_code is not None
        ]
    listings = assert_answers_as_natively(project, calls)[::2]
    for case, listing in zip(cases, listings, strict=True):
        listed = {(tuple(order["lines"]), order["exit_code"]) for order in listing["orders"]}
        assert listed == set(case.allowed), case.name
    assert ask(project, [call for call, _ in verdicts]) == [verdict for _, verdict in verdicts]


@pytest.mark.parametrize(("host", "count"), GENERATED.items())
def test_it_gives_the_native_json_for_generated_programs(project, host, count):
    from tickwise import parts

    command = [parts.FUZZER, "print", "--json", "--seed=1", f"--host={host}", f"--programs={count}"]
    records = list(map(json.loads, subprocess.check_output(command).splitlines()))
    assert len(records) == count
    programs = [{"text": one["source"], "module": one["goal"] == "module"} for one in records]
    options = {"host": host, "limits": {"paths": 500}}
    calls = [[name, program, options] for program in programs for name in ("run", "orders")]
    cut = 0
    for call, answer in zip(calls, ask(project, calls), strict=True):
        native = natively(*call)
        if is_cut(answer) or is_cut(native):
            assert answer["orders"][0] == native["orders"][0], call
            cut += 1
        else:
            assert answer == native, call
    print(f"{cut} of {count} searches were cut short")
    assert cut < count / 2


def is_cut(answer):
    """A search pays for the bytes that it copies, so where it stops depends on a pointer's size."""
    return "orders" in answer and "--max-paths" in str(answer["problem"])


def test_deep_and_endless_programs_end_as_they_do_natively(project):
    calls = [["run", {"text": text}, {"limits": SMALL_LIMITS}] for text in [*DEEP_OR_ENDLESS, RACE]]
    assert_answers_as_natively(project, calls)


def test_the_libraries_that_are_built_anew_agree(project):
    texts = [
        r"console.log('é😀'.match(/\p{L}|\p{Emoji}/giu), /(?<a>k)\k<a>/i.test('kK'))",
        r"console.log('a\ud800', 'a\udc00'.toWellFormed(), 'ß'.toUpperCase())",
        "console.log(encodeURI('é😀'), decodeURI('%F0%9F%98%80'))",
        "console.log(0.1 + 0.2, 1e21, (1.005).toFixed(2), parseInt('z'.repeat(9), 36))",
        "console.log(7n ** 99n % 10n ** 30n, new Date(8.64e15).toISOString())",
        "const é = 1; é +* 1",
        "console.log(Buffer.from('é😀').toString('base64url'), Buffer.from('w6k=', 'base64') + '')",
        "require('stream').Readable.from(['a', 'b']).on('data', console.log)",
    ]
    answers = assert_answers_as_natively(project, [["run", {"text": text}, {}] for text in texts])
    assert answers[-1]["lines"] == ["a", "b"]


def test_files_load_as_they_do_for_the_command(cli, project):
    files = {
        "package.json": '{"type": "module"}',
        "lib/a.js": "setTimeout(() => console.log('a'));",
        "main.ts": "\ufeffimport './lib/a.js';\r\nsetImmediate((): void => console.log('b'));",
    }
    for name, text in files.items():
        cli.write(name, text)
    main = cli.folder / "main.ts"
    in_memory = {"text": files.pop("main.ts"), "name": "main.ts", "files": files}
    names = ("run", "orders", "explain")
    calls = [[name, program] for program in ({"url": main.as_uri()}, in_memory) for name in names]
    expected = [cli(name, file, "--json").json for file in (main, "main.ts") for name in names]
    assert ask(project, calls) == expected
    assert len(expected[1]["orders"]) == 2


def test_permits_and_guarantees_answer_or_refuse(project):
    later_first = "setTimeout(() => console.log('a'), 100); setTimeout(() => console.log('b'), 10);"
    calls = [
        ["guarantees", CHAIN, CHAIN_AS_COMMONJS],
        ["guarantees", CHAIN, CHAIN_AS_MODULE, {"host": "node-esm@26.10"}],
        ["guarantees", later_first, ["b", "a"], {"jitter_ms": 50}],
        ["guarantees", later_first, ["b", "a"]],
        ["permits", CHAIN, CHAIN_AS_COMMONJS, {"exit_code": 1}],
        ["permits", UNSUPPORTED, ["before"]],
    ]
    *answers, refusal = ask(project, calls)
    assert answers == [True, True, True, False, False]
    assert re.match(r"TickwiseError: <source>:2:\d+: unsupported", refusal)


def test_bad_arguments_get_clear_errors(project):
    errors = {
        "TypeError: the program must be a string": ["run", 1],
        'TypeError: options has no field "jitterMs"': ["orders", "", {"jitterMs": 1}],
        "TypeError: options.jitter_ms must be a whole": ["orders", "", {"jitter_ms": -1}],
        "TypeError: options.limits.steps must be": ["run", "", {"limits": {"steps": 0.5}}],
        "TypeError: lines must be a list of lines": ["permits", "", "ab"],
        "TickwiseError: unknown host 'nod'": ["run", "", {"host": "nod"}],
        "TickwiseError: the host node has no --x": ["run", "", {"node_flags": ["--x"]}],
        "TickwiseError: <source> has 2 orders, not 3": ["explain", RACE, {"order": 3}],
        "TickwiseError: <source>:1:5: syntax error": ["explain", "let let"],
        "Error: ENOENT": ["run", {"url": "file:///no/such/file.js"}],
    }
    answers = ask(project, list(errors.values()))
    assert [answer[: len(start)] for answer, start in zip(answers, errors, strict=True)] == list(
        errors
    )


@pytest.mark.parametrize("words", [["bun"], ["deno", "run", "-A"]], ids=["bun", "deno"])
def test_it_works_in_other_runtimes(project, words):
    executable = shutil.which(words[0]) or pytest.skip(f"{words[0]} is not on PATH")
    calls = [[name, {"text": RACE}, {}] for name in ("run", "orders", "explain")]
    calls += [["run", {"text": text}, {}] for text in DEEP_OR_ENDLESS[:2]]
    too_deep = ["run", {"text": DEEP_OR_ENDLESS[5]}, {}]
    refusal, *answers = ask(
        project, [too_deep, *calls], [executable, *words[1:], "ask_package.mjs"]
    )
    assert answers == [natively(*call) for call in calls]
    # Neither gives a worker a larger stack.
    assert re.match("TickwiseError: .* too deeply", refusal)


def bundle(project, entry, *flags):
    command = [TOOLS / "esbuild", entry, "--bundle", "--minify", "--log-level=error", *flags]
    return subprocess.check_output(command, cwd=project)


def test_a_bundle_for_node_needs_no_other_file(project, tmp_path):
    (tmp_path / "all.cjs").write_bytes(
        bundle(project, "ask_package.mjs", "--platform=node", "--keep-names")
    )
    calls = [["run", {"text": text}, {}] for text in (RACE, DEEP_OR_ENDLESS[5])]
    assert ask(tmp_path, calls, [NODE, "all.cjs"]) == [natively(*call) for call in calls]


def test_a_bundle_for_browsers_works(project, tab, tmp_path):
    (project / "page.js").write_text("import { orders } from 'tickwise'; window.orders = orders;")
    (tmp_path / "page.js").write_bytes(bundle(project, "page.js"))
    (tmp_path / "page.html").write_text(
        '<!doctype html><meta charset="utf-8"><script src="page.js"></script>'
    )
    tab.open(tmp_path / "page.html")
    assert tab.evaluate(f"orders({json.dumps(RACE)})") == natively("orders", {"text": RACE}, {})


def test_the_types_describe_the_answers(project):
    text = RACE + "console.log(Date.now()); require('./a.js');"
    program = {"text": text, "files": {"a.js": "Promise.resolve().then(() => {});"}}
    types = {"run": "RunReport", "orders": "OrdersReport", "explain": "Explanation"}
    answers = ask(project, [[name, program] for name in types])
    lines = [
        'import * as tickwise from "tickwise";',
        *(
            f"({json.dumps(one)}) satisfies tickwise.{kind};"
            for one, kind in zip(answers, types.values(), strict=True)
        ),
        'tickwise.permits(new URL("file:///a.js"), ["a"], { exit_code: 1 }) satisfies boolean;',
        "// @ts-expect-error",
        'tickwise.guarantees("", "one string");',
    ]
    (project / "typed.ts").write_text("\n".join(lines))
    command = [TOOLS / "tsc", "--noEmit", "--strict", "--module", "nodenext", "typed.ts"]
    subprocess.run(command, cwd=project, check=True)


@pytest.mark.parametrize("page", ["docs/javascript.md", "packaging/npm/src/README.md"])
def test_the_examples_pass(project, page):
    [example] = re.findall(r"```js\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    (project / "example.js").write_text(example)
    subprocess.run([NODE, "example.js"], cwd=project, check=True)
