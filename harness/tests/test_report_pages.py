"""A campaign's report and the matrix, as a reader uses them."""

import shlex

import pytest
from conftest import CommandLine
from programs import LATE_MICROTASKS, MICROTASK_THEN_PROMISE, RACE
from tabs import DESKTOP, PHONE
from test_conform import IN_ORDER, RACE_ORDERS, case

pytestmark = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])


@pytest.fixture(scope="module")
def faulty(_built, tmp_path_factory):
    """A folder, and the flags for a Node whose `queueMicrotask` comes late."""
    cli = CommandLine(tmp_path_factory.mktemp("faulty one"))
    return cli, ["--preload", cli.write("late.js", LATE_MICROTASKS)]


@pytest.fixture(scope="module")
def night(faulty):
    cli, flags = faulty
    words = ["--jobs=1", "--seed=7", "--check=ideal", "--unguided", "--programs=20", "--out=out"]
    return cli, cli("fuzz", "--json", *words, *flags).json["findings"]


@pytest.fixture(scope="module")
def matrix(faulty):
    """Node fails `fifo`, and both it and the model fail `misstated`."""
    cli, flags = faulty
    cli.write("cases/fifo.cjs", case(MICROTASK_THEN_PROMISE, IN_ORDER))
    cli.write("cases/race.cjs", case(RACE, *RACE_ORDERS))
    program = f"console.log('a');\nconsole.log('{'b' * 200}');"
    cli.write("cases/misstated.cjs", case(program, "[z]", "[a, c]"))
    cli("conform", "cases", "--host=node", "--runtime=node", *flags, "--html=matrix.html")
    return cli.folder / "matrix.html"


def test_report_counts_what_is_new_and_marks_where_the_outputs_part(tab, night, size):
    cli, findings = night
    tab.open(cli.folder / "out/report.html", size)
    assert tab.texts("#verdict a") == [f"{len(findings)} new"]
    for finding in findings:
        sides = [[*finding[side]["lines"], "[exit code 0]"] for side in ("expected", "observed")]
        parting = next(pair for pair in zip(*sides, strict=False) if pair[0] != pair[1])
        assert tab.texts(f'[id="{finding["id"]}"] mark') == [*parting]
    assert tab.clipped() == []


def test_command_of_a_report_is_copied_by_keyboard_and_shows_the_fault(tab, night, size):
    cli, _ = night
    tab.open(cli.folder / "out/report.html", size)
    tab.tab_to("textarea")
    tab.press("Control+a")
    selected = tab.evaluate(
        "(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd))"
        "(document.activeElement)"
    )
    assert selected == tab.texts("textarea")[0]
    program, *words = shlex.split(selected)
    assert (program, cli(*words).returncode) == ("tickwise", 1)


def test_matrix_is_filtered_to_one_runtime_by_keyboard(tab, matrix, size):
    def shown():
        assert tab.clipped() == []
        return [text.removesuffix("A rule.") for text in tab.texts(".case summary")]

    tab.open(matrix, size)
    assert (shown(), tab.texts("mark")) == (["fifo", "misstated", "race"], [])
    tab.tab_to("#filter")
    tab.press("ArrowDown")
    assert (shown(), len(tab.texts(".deviation"))) == (["fifo", "misstated"], 3)
    tab.press("ArrowDown")
    assert (shown(), tab.texts("#cases thead th")) == (["misstated"], ["Case", "model node"])
    assert tab.texts("mark") == ["c", "b" * 200]
    tab.press("ArrowDown")
    assert shown() == ["fifo", "misstated"]
    assert tab.texts(".deviation h3")[:2] == ["Permitted", "Observed"]
    assert tab.texts("mark")[:2] == ["microtask", "promise"]


def test_headings_of_the_matrix_fit_their_columns(tab, matrix, size):
    tab.open(matrix, size)
    cells = "[...document.querySelectorAll('#cases thead th, .case td')]"
    assert tab.evaluate(f"{cells}.every((cell) => cell.scrollWidth <= cell.clientWidth)")
    assert tab.evaluate("document.documentElement.scrollWidth") <= size["width"]
