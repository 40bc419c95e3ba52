import pytest
from programs import CHAIN, CHAIN_AS_COMMONJS, LATE_MICROTASKS, MICROTASK_THEN_PROMISE, RACE

FAR_APART = 'setTimeout(() => console.log("a"), 100);\nsetTimeout(() => console.log("b"), 10);\n'


def test_race_has_two_orders_and_node_reproduces_both(cli):
    result = cli("orders", "--json", "--confirm", cli.write("race.js", RACE))
    assert (result.returncode, result.json["complete"]) == (0, True)
    assert [(one["lines"], one["stall_ms"], one["confirmed"]) for one in result.json["orders"]] == [
        (["first", "immediate", "timeout", "last"], 0, True),
        (["first", "timeout", "immediate", "last"], 1, True),
    ]


def test_guaranteed_order_stands_alone(cli):
    [order] = cli("orders", "--json", "--jitter", "any", cli.write("a.js", CHAIN)).json["orders"]
    assert (order["lines"], order["exit_code"]) == (CHAIN_AS_COMMONJS, 0)
    assert (order["confirmed"], order["race"]) == (None, None)


@pytest.mark.parametrize(
    ("flags", "stalls"),
    [([], [0]), (["--jitter=89"], [0]), (["--jitter=90"], [0, 90]), (["--jitter=any"], [0, 90])],
)
def test_jitter_draws_the_line(cli, flags, stalls):
    orders = cli("orders", "--json", *flags, cli.write("a.js", FAR_APART)).json["orders"]
    assert [order["stall_ms"] for order in orders] == stalls


def test_people_see_common_lines_once_and_who_races(cli):
    assert cli("orders", cli.write("race.js", RACE)).stdout == (
        "race.js: 2 orders on node@26.15, with stalls of up to 4 ms\n"
        "\n"
        "Every order starts with\n"
        "  │ first\n"
        "\n"
        "Order 1: the ideal schedule\n"
        "  │ immediate\n"
        "  │ timeout\n"
        "\n"
        "Order 2: needs a stall of 1 ms\n"
        "  the 1 ms timeout from line 2 comes before the immediate from line 3, unlike in order 1\n"
        "  │ timeout\n"
        "  │ immediate\n"
        "\n"
        "Every order ends with\n"
        "  │ last\n"
    )


@pytest.mark.parametrize(
    "program",
    [
        # They print only through promise jobs.
        "setTimeout(() => Promise.resolve('t').then(console.log), 0);\n"
        "setImmediate(() => Promise.resolve('i').then(console.log));\n",
        # They print nothing, and a third callback shows who came last.
        "setTimeout(() => { last = 't'; }, 0);\n"
        "setImmediate(() => { last = 'i'; });\n"
        "var last; process.on('exit', () => console.log(last));\n",
    ],
    ids=["indirect", "silent"],
)
def test_racers_are_found_even_if_they_do_not_print(cli, program):
    race = cli("orders", "--json", cli.write("a.js", program)).json["orders"][1]["race"]
    racers = [(race[role]["kind"], race[role]["line"]) for role in ("winner", "loser")]
    assert (race["rival"], racers) == (0, [("timeout", 1), ("immediate", 2)])


def test_order_that_the_runtime_does_not_reproduce_is_a_finding(cli):
    flags = ["--confirm", "--preload", cli.write("late.js", LATE_MICROTASKS)]
    result = cli("orders", "--json", *flags, cli.write("a.js", MICROTASK_THEN_PROMISE))
    [order] = result.json["orders"]
    assert (result.returncode, order["confirmed"]) == (1, False)
    assert order["observed"]["lines"] == ["promise", "microtask"]


def test_list_that_is_cut_short_is_no_pass(cli):
    timers = "for (let i = 9; i > 0; i--) setTimeout(() => console.log(i), i);"
    result = cli("orders", "--json", "--jitter=any", "--max-paths=5", cli.write("a.js", timers))
    assert (result.returncode, result.json["complete"]) == (2, False)
    assert "--max-paths" in result.stderr


def test_programs_text_cannot_drive_the_terminal(cli):
    result = cli("orders", cli.write("a.js", 'console.log("\\x1b[2J [red]:smile:[/red]");'))
    assert "│ ␛[2J [red]:smile:[/red]\n" in result.stdout


def test_long_output_is_cut_for_people(cli):
    result = cli("orders", cli.write("a.js", "for (let i = 0; i < 1e5; i++) console.log(i);"))
    assert result.stdout.endswith("  │ 199\n  (99,800 more lines, which --json lists)\n")
