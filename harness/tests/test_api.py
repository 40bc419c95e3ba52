import pytest
from programs import CHAIN, CHAIN_AS_COMMONJS, CHAIN_AS_MODULE, RACE, STARVING, UNSUPPORTED

import tickwise


def test_run_takes_text_or_a_path(tmp_path):
    file = tmp_path / "chain.mjs"
    file.write_text(CHAIN)
    assert tickwise.run(CHAIN).output.lines == CHAIN_AS_COMMONJS
    assert tickwise.run(CHAIN, host="node-esm@26.10").output.lines == CHAIN_AS_MODULE
    assert tickwise.run(file, host="node@26.10").output.lines == CHAIN_AS_MODULE


def test_orders_tell_a_race_from_a_guarantee():
    assert [len(tickwise.orders(text).orders) for text in (CHAIN, RACE)] == [1, 2]


def test_permits_judges_lines_and_exit_code():
    assert tickwise.permits(RACE, ["first", "timeout", "immediate", "last"])
    assert not tickwise.permits(RACE, ["first", "timeout", "immediate", "last"], exit_code=1)
    assert not tickwise.permits(RACE, ["timeout", "first", "immediate", "last"])


def test_permits_never_guesses():
    with pytest.raises(tickwise.TickwiseError, match=r"<source>:2:\d+: unsupported"):
        tickwise.permits(UNSUPPORTED, ["before"])


LATER_FIRST = "setTimeout(() => console.log('a'), 100); setTimeout(() => console.log('b'), 10);"


@pytest.mark.parametrize(
    ("program", "lines", "settings", "expected"),
    [
        (CHAIN, CHAIN_AS_COMMONJS, {}, True),
        (CHAIN, CHAIN_AS_MODULE, {}, False),
        (CHAIN, CHAIN_AS_COMMONJS, {"exit_code": 1}, False),
        (RACE, ["first", "immediate", "timeout", "last"], {}, False),
        (LATER_FIRST, ["b", "a"], {}, False),
        (LATER_FIRST, ["b", "a"], {"jitter_ms": 50}, True),
        (STARVING, ["start"], {}, False),
    ],
)
def test_guarantees(program, lines, settings, expected):
    assert tickwise.guarantees(program, lines, **settings) is expected


@pytest.mark.parametrize(
    "program", [UNSUPPORTED, "console.log('before'", "if (Math.random() < 2) console.log('before')"]
)
def test_guarantees_never_guesses(program):
    with pytest.raises(tickwise.TickwiseError, match="<source>"):
        tickwise.guarantees(program, ["before"])


def test_one_string_is_not_taken_for_lines():
    with pytest.raises(TypeError, match="list of lines"):
        tickwise.permits("console.log('ab')", "ab")
