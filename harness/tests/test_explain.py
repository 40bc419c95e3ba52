import json
import re
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest
from conftest import NODE, ROOT
from programs import CHAIN, CHAIN_AS_COMMONJS, RACE, STARVING, UNSUPPORTED

HOSTILE_TEXT = "</script><img src=x onerror=alert(1)> <!-- ; # %% end [red]x[/red] $$a$$ {{ 1 }} `"
HOSTILE = f"""\
const text = {json.dumps(HOSTILE_TEXT)};
setTimeout(() => /* </script>; # \x1b[2J */ console.log(text));
console.log("\\x1b[2J\\x9b\\nparticipant evil");
"""
PAINTING = """\
// tickwise-html: <p id="state">0</p>
state.textContent = "never seen";
requestAnimationFrame(() => { state.textContent = "seen"; });
"""


def printed(steps):
    return "".join(step["code"] for step in steps if step["type"] == "print")


def test_steps_hold_the_whole_state(cli):
    result = cli("explain", cli.write("a.js", CHAIN), "--json")
    steps = result.json["steps"]
    assert (result.returncode, printed(steps).split()) == (0, CHAIN_AS_COMMONJS)
    prints = [step for step in steps if step["type"] == "print"]
    assert [(step["line"], step["phase"], step["clock_ms"]) for step in prints] == [
        (4, "startup", 0),
        (3, "startup", 0),
        (2, "startup", 0),
        (1, "timers", 1),
    ]
    assert [list(step["queues"]) for step in prints] == [
        ["ticks", "microtasks", "timers"],
        ["microtasks", "timers"],
        ["timers"],
        [],
    ]


def test_each_order_is_told_with_its_race(cli):
    file = cli.write("a.js", RACE)
    for number, order in enumerate(cli("orders", file, "--json").json["orders"], 1):
        told = cli("explain", file, "--order", number, "--json").json
        assert printed(told["steps"]).split() == order["lines"]
        assert sum(step["type"] == "stall" for step in told["steps"]) == order["stall_ms"]
        [race] = told["races"]
        assert [branch["action"] for branch in race["branches"]] == [
            "Runs the immediate #2",
            "Runs the timeout #1",
        ]
    assert "A race: order 2, which needs a stall of 1 ms" in cli("explain", file).stdout


@pytest.mark.usefixtures("_built")
@pytest.mark.parametrize("folder", ["es", "node", "browser"])
def test_every_order_of_every_case_is_told_truly(folder):
    from tickwise import _native, api
    from tickwise.conformance.cases import Case
    from tickwise.conformance.on_model import list_every_order, source_of
    from tickwise.explaining.branches import explain_orders
    from tickwise.explaining.mermaid import to_mermaid

    limits = _native.Limits()
    files = sorted((ROOT / "corpus" / folder).rglob("*.*js"))
    assert files
    for case in map(Case.read, files):
        profile = api.find_profile(case.host)
        program = source_of(case).compile(profile, limits)

        def story_of(order, program=program, profile=profile):
            return _native.explain(program, profile, order.schedule, limits, 2000)

        for explained in explain_orders(
            list_every_order(case, profile, limits).orders, 1, story_of
        ):
            check_story(
                explained.story, explained.order.run, f"{case.name}, order {explained.number}"
            )
            assert to_mermaid(explained).startswith("sequenceDiagram\n")


def check_story(story, run, name):
    steps = story["steps"]
    if not story["cut"]:
        assert printed(steps) == run.output.text, name
    begun = {step["task"] for step in steps if step["type"] == "begin"}
    assert {step["task"] for step in steps} - {None} == begun, name
    for before, step in pairwise(steps):
        passes_time = step["type"] in {"wait", "stall", "busy-wait"}
        assert (step["clock_ms"] > before["clock_ms"]) == passes_time, name
        if step["type"] != "begin":
            continue
        task = story["tasks"][step["task"]]
        assert step["rule"], name
        assert task["purpose"] or not task["hidden"], name
        assert task["code"] or task["title"] != "code after await", name
        if task["queue"] in {"ticks", "microtasks"}:
            assert before["queues"][task["queue"]]["tasks"][0] == step["task"], name
        elif task["queue"]:
            assert task["queue"] in before["queues"], name
    if "rendering" in story["phases"] and run.status == "finished" and not story["cut"]:
        assert not {"microtasks", "timers", "scheduler"} & set(steps[-1]["queues"]), name


@pytest.mark.parametrize(
    ("program", "words", "status", "message"),
    [
        (STARVING, ["--first", 20], 1, "cut after 20 steps"),
        (UNSUPPORTED, [], 2, "a.js:2:"),
        ("let let", [], 2, "a.js:1:5: syntax error"),
        (RACE, ["--order", 3], 2, "has 2 orders, not 3"),
        (RACE, ["--first", 10**6], 2, "at most 50,000 steps"),
        (RACE, ["--html", "a.js"], 2, "would overwrite the program"),
        (RACE, ["--html", "nowhere/a.html"], 2, "No such file or directory"),
    ],
)
def test_trouble_is_told(cli, program, words, status, message):
    result = cli("explain", cli.write("a.js", program), *words)
    assert result.returncode == status
    assert message in result.stderr


def test_text_stays_text_in_the_table(cli):
    table = cli("explain", cli.write("a.js", HOSTILE)).stdout
    assert not re.search("[\x1b\x9b]", table)
    assert "␛[2J" in table
    assert "[red]x[/red]" in table


def test_text_stays_text_in_the_diagram(cli):
    diagram = cli("explain", cli.write("a.js", HOSTILE), "--mermaid").stdout
    assert not re.search(
        "[;#%<$`\x1b]|^ *participant evil", re.sub(r"#\d+;|<br>", "", diagram), re.M
    )
    shown = re.sub(r"#(\d+);", lambda found: chr(int(found[1])), diagram.replace("<br>", " "))
    assert HOSTILE_TEXT in shown


def test_a_long_diagram_is_cut_to_what_mermaid_takes(cli):
    diagram = cli("explain", cli.write("a.js", STARVING), "--mermaid").stdout
    assert len(diagram) < 50_000
    assert "Cut before step" in diagram.splitlines()[-1]


@pytest.fixture
def press_keys(cli):
    """Gives what the page of a program shows at first, and after each key."""
    from tickwise import browsers, parts

    chromium = browsers.find("chromium")
    if chromium is None:
        pytest.skip("needs Chromium")
    browsers.install_driver()

    def press(program, keys, *words):
        assert cli("explain", cli.write("a.js", program), "--html", "a.html", *words).stdout == ""
        driver = Path(__file__).with_name("press_keys.mjs")
        where = [parts.SUPPORT_DIRECTORY / "browser", chromium, cli.folder]
        command = [NODE, driver, *where, (cli.folder / "a.html").as_uri(), *keys]
        seen = json.loads(subprocess.check_output(command, timeout=300))
        assert seen["errors"] == []
        return seen["views"]

    return press


def test_the_page_steps_both_ways_and_takes_either_branch(press_keys):
    keys = ["ArrowRight", "ArrowLeft", "r", "1", "End", "r", "2", "ArrowDown", "End"]
    start, second, back, race, _, ideal, _, _, timer, stalled = press_keys(RACE, keys)
    assert back == start
    assert (start["output"], start["branches"]) == ([], [])
    assert (second["output"], second["line"]) == (["first"], 'console.log("first");')
    assert second["stack"] == ["(top level)", "console.log"]
    assert race["queues"] == {"timers": 1, "immediates": 1}
    assert race["branches"] == ['() => console.log("immediate")', '() => console.log("timeout")']
    assert ideal["output"] == ["first", "immediate", "timeout", "last"]
    assert (timer["phase"], timer["clock"], timer["queues"]) == (
        "timers",
        "1 ms",
        {"immediates": 1},
    )
    assert stalled["output"] == ["first", "timeout", "immediate", "last"]
    assert stalled["address"].startswith("#order=2&")


def test_text_stays_text_in_the_page(press_keys):
    _, end = press_keys(HOSTILE, ["End"])
    assert end["source"] == HOSTILE.replace("\x1b", "␛").splitlines()
    assert (end["output"][-1], end["foreign"]) == (HOSTILE_TEXT, 0)


def test_the_page_shows_only_what_is_painted(press_keys):
    _, frame, end = press_keys(PAINTING, ["ArrowDown", "End"], "--host", "browser")
    assert (frame["phase"], frame["screen"]) == ("rendering", "no paint yet")
    assert end["screen"] == '<p id="state">seen</p>'
