import os
import signal
import subprocess
import time

import pytest
from conftest import NODE
from programs import CHAIN, CHAIN_AS_COMMONJS, CHAIN_AS_MODULE, STARVING, UNSUPPORTED

TYPED = "const unused: number = 1;\n" + CHAIN


def test_prints_the_ideal_order_and_nothing_else(cli):
    result = cli("run", cli.write("chain.js", CHAIN))
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines() == CHAIN_AS_COMMONJS


def test_json_has_the_programs_exit_code_and_errors(cli):
    program = 'console.log("out\\n"); console.error("err"); throw new Error("boom");'
    result = cli("run", "--json", cli.write("a.js", program))
    assert result.returncode == 0
    document = result.json
    assert (document["status"], document["exit_code"]) == ("finished", 1)
    assert document["lines"] == ["out", ""]
    assert document["stderr"].startswith("err\n")
    assert "boom" in document["stderr"]
    assert "variable" not in document


def test_standard_error_keeps_its_place_among_the_lines(cli):
    file = cli.write("a.js", 'console.log("é"); console.error("two"); console.log("three");')
    with cli.start("run", file, stderr=subprocess.STDOUT) as process:
        assert process.stdout.read() == "é\ntwo\nthree\n"


@pytest.mark.parametrize(
    ("name", "text", "package", "expected"),
    [
        ("a.js", CHAIN, None, CHAIN_AS_COMMONJS),
        ("a.js", CHAIN + "export {};", None, CHAIN_AS_MODULE),
        ("a.mjs", CHAIN, '{"type": "commonjs"}', CHAIN_AS_MODULE),
        ("a.cjs", CHAIN, '{"type": "module"}', CHAIN_AS_COMMONJS),
        ("deep/a.js", CHAIN, '\ufeff{"type": "module"}', CHAIN_AS_MODULE),
        ("node_modules/a.js", CHAIN, '{"type": "module"}', CHAIN_AS_COMMONJS),
        ("a.ts", TYPED, "{}", CHAIN_AS_COMMONJS),
        ("a.ts", TYPED, '{"type": "module"}', CHAIN_AS_MODULE),
        ("a.mts", TYPED, None, CHAIN_AS_MODULE),
        ("a.cts", TYPED, '{"type": "module"}', CHAIN_AS_COMMONJS),
        ("a.js", "\ufeff" + CHAIN.replace("\n", "\r\n"), None, CHAIN_AS_COMMONJS),
        ("empty.js", "", None, []),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_a_file_loads_as_it_does_in_node(cli, name, text, package, expected):
    if package:
        cli.write("package.json", package)
    cli.write(name, text)
    assert cli("run", "--json", "--host=node@26.10", name).json["lines"] == expected
    node = subprocess.run([NODE, name], cwd=cli.folder, capture_output=True, text=True, check=True)
    assert node.stdout.splitlines() == expected


@pytest.mark.parametrize("flags", [["--module", "--host=node@26.10"], ["--host=node-esm@26.10"]])
def test_flags_make_a_module(cli, flags):
    assert cli("run", *flags, cli.write("a.js", CHAIN)).stdout.splitlines() == CHAIN_AS_MODULE


def test_endless_program_shows_what_never_ran(cli):
    result = cli("run", cli.write("a.js", STARVING))
    assert (result.returncode, result.stdout) == (1, "start\n")
    assert "endless" in result.stderr
    assert "a.js:1:1: never ran: timeout" in result.stderr


def test_unsupported_feature_is_named_with_its_place(cli):
    result = cli("run", "--json", cli.write("a.js", UNSUPPORTED))
    document = result.json
    assert (result.returncode, document["status"]) == (2, "unsupported")
    assert (document["lines"], document["exit_code"]) == (["before"], None)
    assert document["problem"]["line"] == 2
    assert "child_process" in document["problem"]["message"]


def test_random_output_is_marked_as_variable(cli):
    file = cli.write("a.js", 'console.log("fixed"); console.log(Math.random());')
    assert (
        cli("run", "--json", file).json["variable"].items()
        >= {"lines": [1], "order": False}.items()
    )


def test_interrupt_stops_the_model_at_once(cli):
    pipe = cli.folder / "a.js"
    os.mkfifo(pipe)
    with cli.start("run", "--max-steps", 10**15, pipe) as process:
        # Returns only once the command has started, and opened the file.
        pipe.write_text("for (let i = 0; i < 1e15; i += 1);")
        time.sleep(0.2)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == ("", "tickwise: interrupted\n")
    assert process.returncode == -signal.SIGINT
