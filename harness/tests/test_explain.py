import json
import re
from itertools import pairwise

import pytest
from conftest import ROOT
from programs import (
    CHAIN,
    CHAIN_AS_COMMONJS,
    HOSTILE,
    HOSTILE_TEXT,
    MANY_ORDERS,
    RACE,
    STARVING,
    UNSUPPORTED,
)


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
    cli.environment["COLUMNS"] = "200"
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


def test_a_line_in_another_file_is_named_with_it(cli):
    cli.write("b.js", "\nsetTimeout(() => console.log('timeout'));")
    file = cli.write("a.js", "require('./b.js');\nsetImmediate(() => console.log('immediate'));")
    race = cli("orders", file, "--json").json["orders"][1]["race"]
    assert (race["winner"]["file"], "file" in race["loser"]) == ("b.js", False)
    assert (
        "from line 2 of b.js comes before the immediate from line 2," in cli("orders", file).stdout
    )
    steps = cli("explain", file, "--json").json["steps"]
    assert [step.get("file") for step in steps if step["type"] == "print"] == [None, "b.js"]


def test_every_race_is_found_among_many_orders(cli):
    file = cli.write("a.js", MANY_ORDERS)
    for order in (1, 64):
        told = cli("explain", file, "--jitter", "any", "--order", order, "--json").json
        assert (told["orders"], told["compared"]) == (64, 64)
        assert [len(race["branches"]) for race in told["races"]] == [2] * 6
        stalls = [
            told["steps"][one["stall_step"] - 1]
            for race in told["races"]
            for one in race["branches"]
            if one["order"] == order and one["stall_step"]
        ]
        assert [step["type"] for step in stalls] == ["stall"] * told["stall_ms"]


def test_it_says_when_not_all_orders_were_compared(cli):
    padded = "for (let i = 0; i < 3000; i++) console.log(i);\n" + MANY_ORDERS
    result = cli("explain", cli.write("a.js", padded), "--jitter", "any", "--first", 9000, "--json")
    assert result.json["compared"] < result.json["orders"]
    assert "races and branches may be missing" in result.stderr


@pytest.mark.usefixtures("_built")
@pytest.mark.parametrize("folder", ["es", "node", "browser"])
def test_every_order_of_every_case_is_told_truly(folder):
    from tickwise import _native, api
    from tickwise.conformance.cases import Case
    from tickwise.conformance.on_model import source_of
    from tickwise.explaining.mermaid import to_mermaid

    files = sorted((ROOT / "corpus" / folder).rglob("*.*js"))
    assert files
    for case in map(Case.read, files):
        subject = api.subject(source_of(case), case.host, None)
        explainer = _native.Explainer(subject, 1, None, 2000)
        assert to_mermaid(json.loads(explainer.document())).startswith("sequenceDiagram\n")
        orders = explainer.listing.orders
        for story in json.loads(explainer.stepper_data())["orders"]:
            number = story["number"]
            check_story(story, orders[number - 1].run, f"{case.name}, order {number}")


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
