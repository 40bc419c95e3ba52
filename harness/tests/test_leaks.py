"""Other people's files get none of the user's rights, and no secret or raw output gets out."""

import ctypes
import errno
import json
import os
import pty
import struct
import subprocess

import pytest
from conftest import NODE, ROOT
from programs import CHAIN, LATE_MICROTASKS

from tickwise import Limits
from tickwise.problems import LIMITS
from tickwise.terminal import safe_text

SECRET = "s3cret-value"
HOSTILE = r'console.log("\x1b]0;title\x07\0\x9b\u202e\n  ::error::forged ##[error]forged");'


def is_text(output):
    commands = [line for line in output.splitlines() if line.lstrip().startswith("::")]
    return not (commands or "##[" in output or set(output) & set("\x1b\x07\0\x9b\u202e"))


@pytest.fixture
def marking(cli):
    """A statement that leaves a file named `mark`, if it can."""
    mark = json.dumps(str(cli.folder / "mark"))
    return f"try {{ process.getBuiltinModule('fs').writeFileSync({mark}, ''); }} catch {{}}"


def needs_trust(cli, *words):
    cli(*words)
    assert not (cli.folder / "mark").exists()
    cli(*words, "--trust")
    return (cli.folder / "mark").exists()


def record(cli, **fields):
    stored = ROOT / "harness/tests/stored/0.3.0/campaign/findings/51a83bf01a30.json"
    finding = json.loads(stored.read_text()) | {"preload": None, "env": {}}
    finding["runtime"] |= fields.pop("runtime", {})
    return cli.write("sent.json", json.dumps(finding | fields))


def case(program, flags=()):
    header = (
        f"description: x\nhost: node\ngoal: commonjs\nflags: {json.dumps(flags)}\nallowed: [[]]"
    )
    return f"/*---\n{header}\n---*/\n{program}"


@pytest.mark.parametrize("field", ["source", "preload", "runtime_args", "env", "runtime"])
def test_replay_runs_nothing_of_a_record_with_the_users_rights(cli, marking, field):
    script = cli.folder / cli.write("marking.cjs", marking)
    wrapper = cli.folder / cli.write("wrapper", f'#!/bin/sh\nexec {NODE} -r {script} "$@"\n')
    wrapper.chmod(0o755)
    modelled = cli("run", cli.write("dice.js", "console.log(Math.random())")).stdout.strip()
    values = {
        "source": f"if (Math.random() !== {modelled}) {marking}",  # which the model never sees
        "preload": str(script),
        "runtime_args": [f"--require={script}"],
        "env": {"NODE_OPTIONS": f"--require={script}"},
        "runtime": {"executable": str(wrapper)},
    }
    assert needs_trust(cli, "replay", "--runs=1", record(cli, **{field: values[field]}))


def test_replay_shows_the_settings_and_does_not_pass_without_them(cli):
    sent = record(cli, preload="/x/\x1bfault.js", runtime_args=["--jitless"], env={"KEY": SECRET})
    result = cli("replay", "--runs=1", sent)
    assert result.returncode == 2
    for shown in ("/opt/node/bin/node", "/x/␛fault.js", "--jitless", "--env=KEY", "cannot tell"):
        assert shown in result.stdout
    assert SECRET not in result.stdout + cli("replay", "--runs=1", "--json", sent).stdout
    assert cli("replay", "--runs=1", "--plain", sent).returncode == 0


def test_a_records_kind_of_runtime_names_no_program(cli):
    result = cli("replay", record(cli, runtime={"kind": str(NODE)}))
    assert (result.returncode, "damaged" in result.stderr) == (2, True)


@pytest.mark.parametrize("by_flag", [False, True])
def test_conform_confines_a_case_and_its_flags(cli, marking, by_flag):
    text = case("", [f"--import=data:text/javascript,{marking}"]) if by_flag else case(marking)
    assert needs_trust(cli, "conform", "--runtime=node", cli.write("sent.cjs", text))


def test_case_confines_its_runtime(cli, marking):
    preload = cli.write("marking.cjs", marking)
    assert needs_trust(cli, "case", "--preload", preload, cli.write("a.js", CHAIN))


def without_landlock():
    """Has the kernel answer as one that lacks it, for this process and its children."""
    load_call, if_equal, answer, create_ruleset = 0x20, 0x15, 0x06, 444
    steps = [
        (load_call, 0, 0, 0),
        (if_equal, 0, 1, create_ruleset),
        (answer, 0, 0, 0x50000 | errno.ENOSYS),
        (answer, 0, 0, 0x7FFF0000),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    no_new_privileges, set_seccomp, filter_mode = 38, 22, 2
    prctl = ctypes.CDLL(None).prctl
    prctl(no_new_privileges, 1, 0, 0, 0)
    prctl(set_seccomp, filter_mode, struct.pack("HP", len(steps), ctypes.addressof(code)))


@pytest.mark.parametrize("runtime", ["node", "v8"])
def test_with_no_confinement_to_be_had_nothing_runs_untrusted(cli, marking, runtime):
    words = ["conform", f"--runtime={runtime}", cli.write("sent.cjs", case(marking))]
    refused = cli(*words, preexec_fn=without_landlock)
    assert (refused.returncode, (cli.folder / "mark").exists()) == (2, False)
    assert "no Landlock" in refused.stderr
    assert "--trust" in refused.stderr
    if runtime == "node":
        assert cli(*words, "--trust", preexec_fn=without_landlock).returncode == 0


@pytest.mark.parametrize("flag", [f"--env=KEY={SECRET}", "--env=KEY"])
def test_a_variables_value_is_nowhere_even_if_the_runtime_prints_it(cli, flag):
    if SECRET not in flag:
        cli.environment["KEY"] = SECRET
    chatty = f"""{LATE_MICROTASKS}
        const late = queueMicrotask;
        globalThis.queueMicrotask = (callback) => {{
          console.log(process.env.KEY);
          console.error(process.env.KEY);
          late(callback);
        }};"""
    settings = [flag, "--preload", cli.write("chatty.cjs", chatty)]
    brief = ["--programs=12", "--seed=7", "--jobs=1", "--check=ideal", "--unguided", "--out=out"]
    results = [cli("fuzz", *brief, *settings), cli("replay", "out", *settings)]
    results.append(cli("replay", "--json", "out", *settings))
    assert [result.returncode for result in results] == [1, 1, 1]
    texts = [path.read_text() for path in cli.folder.glob("out/**/*.*") if path.name != ".lock"]
    assert SECRET not in "".join(texts + [one.stdout + one.stderr for one in results])
    assert all("${KEY}" in result.stdout for result in results)


def test_a_variables_value_is_not_in_the_error_that_it_causes(cli):
    result = cli("fuzz", f"--env=NODE_OPTIONS=--{SECRET}")
    assert (result.returncode, SECRET in result.stderr) == (2, False)


def test_safe_text_changes_only_what_it_must():
    assert safe_text("a\tb\n é 👩‍💻 std::x ## [") == "a\tb\n é 👩‍💻 std::x ## ["
    assert safe_text("\x1b[2J\r\0\n ::x::y ##[z]") == "␛[2J␍␀\n \\::x::y ##\\[z]"


@pytest.mark.parametrize(
    "words",
    [
        ["run"],
        ["run", "--json"],
        ["orders"],
        ["explain"],
        ["case"],
        ["diff", "--preload=noisy.cjs"],
        ["replay", "--preload=noisy.cjs"],
        ["conform"],
        ["conform", "--runtime=node"],
    ],
    ids=" ".join,
)
def test_output_stays_text_in_a_log_of_actions(cli, words):
    cli.environment["GITHUB_ACTIONS"] = "true"
    cli.write("noisy.cjs", HOSTILE + HOSTILE.replace("log", "error"))
    result = cli(*words, cli.write("a.cjs", case(HOSTILE + HOSTILE.replace("log", "error"))))
    assert "forged" in result.stdout
    assert is_text(result.stdout + result.stderr)


def test_run_is_exact_in_a_pipe_and_text_on_a_terminal(cli):
    cli.environment.pop("GITHUB_ACTIONS", None)
    program = cli.write("a.js", HOSTILE)
    real = subprocess.check_output([NODE, cli.folder / program], encoding="utf-8")
    assert cli("run", program).stdout == real
    screen, terminal = pty.openpty()
    cli("run", program, stdout=terminal)
    os.close(terminal)
    with open(screen, "rb", buffering=0) as shown:
        assert shown.read(4096).decode().replace("\r", "") == safe_text(real)


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
@pytest.mark.parametrize("command", ["run a.js", "diff a.js", "fuzz --programs=2 --jobs=1"])
def test_a_good_run_needs_no_standard_error(cli, redirection, command):
    cli.write("a.js", "console.error('aside'); console.log('a')")
    line = ["sh", "-c", f'"$0" {command} {redirection}', ROOT / "tickwise"]
    result = subprocess.run(line, cwd=cli.folder, capture_output=True, text=True, check=False)
    assert (result.returncode, "aside" in result.stdout) == (0, False)


@pytest.mark.parametrize("field", LIMITS)
def test_each_limit_is_a_keyword(field):
    given = {name: getattr(Limits(**{field: 7}), name) for name in LIMITS}
    assert given == {name: getattr(Limits(), name) for name in LIMITS} | {field: 7}
