"""The page of `explain --html`, in each browser."""

import pytest
from programs import HOSTILE, HOSTILE_TEXT, MANY_ORDERS, RACE
from tabs import DESKTOP, PHONE

PAINTING = """\
// tickwise-html: <p id="state">0</p>
state.textContent = "never seen";
requestAnimationFrame(() => { state.textContent = "seen"; });
"""
LONG_NAMES = """\
async function aFunctionWhoseNameIsMuchTooLongForAPhone() {
  console.log(await "=".repeat(200));
}
aFunctionWhoseNameIsMuchTooLongForAPhone();
"""
# What a desktop's window leaves to a page at a zoom of 200% and of 400%.
ZOOMED = [{"width": DESKTOP["width"] // by, "height": DESKTOP["height"] // by} for by in (2, 4)]


@pytest.fixture
def show(cli, tab):
    def show(program, *words, size=DESKTOP):
        assert cli("explain", cli.write("a.js", program), "--html", "a.html", *words).stdout == ""
        tab.open(cli.folder / "a.html", size)

    return show


def queued(tab):
    lanes = "[...document.querySelectorAll('.queue .card')]"
    return tab.evaluate(f"{lanes}.map((card) => card.dataset.queue)")


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_it_steps_both_ways_and_takes_either_branch(show, tab, size):
    show(RACE, size=size)
    tab.press("ArrowRight")
    assert tab.texts("#output li") == ["first"]
    assert tab.texts("#source [aria-current]") == ['console.log("first");']
    assert tab.texts("#stack code") == ["(top level)", "console.log"]
    tab.press("ArrowLeft")
    assert tab.texts("#output li, #race") == []

    tab.press("r")
    assert queued(tab) == ["timers", "immediates"]
    assert tab.texts("#branches code") == [
        '() => console.log("immediate")',
        '() => console.log("timeout")',
    ]
    [reason] = tab.texts("#reason")
    assert all(words in reason for words in ("0 ms into 1 ms", "Start-up may take", "A stall is"))
    tab.press("1", "End")
    assert tab.texts("#output li") == ["first", "immediate", "timeout", "last"]

    tab.click("#next-race")
    tab.tab_to("#branches button:nth-child(2)")
    tab.press("Enter")
    assert tab.texts("#action, #race-title") == ["Stalls for 1 ms", "This stall decides a race"]
    tab.press("ArrowDown")
    assert tab.texts("#phases [aria-current], #clock") == ["timers", "1 ms"]
    assert queued(tab) == ["immediates"]
    tab.press("End")
    assert tab.texts("#output li") == ["first", "timeout", "immediate", "last"]
    assert tab.evaluate("location.hash").startswith("#order=2&")


def test_a_stall_from_before_the_race_is_shown_too(show, tab):
    show("setTimeout(() => console.log('a'), 2);\nsetTimeout(() => console.log('b'), 1);")
    tab.press("r")
    race = tab.evaluate("slider.valueAsNumber")
    tab.press("2")
    assert tab.texts("#action") == ["Stalls for 1 ms"]
    assert tab.evaluate("slider.valueAsNumber") < race
    tab.press("2", "p")
    assert tab.texts("#output li") == ["a"]


def test_no_branch_is_silently_missing(show, tab):
    show(MANY_ORDERS, "--jitter", "any")
    assert "holds 32 of the orders" in tab.texts("#caveats")[0]
    seen = []
    for _ in range(6):
        tab.press("r")
        seen.append(
            (
                len(tab.texts("#branches button")),
                tab.texts("#branches :disabled :last-of-type:is(small)"),
            )
        )
        tab.press("2")
        if tab.texts("#action") == ["Stalls for 1 ms"]:
            tab.press("ArrowDown")
    assert [count for count, _ in seen] == [2] * 6
    assert seen[0][1] == []
    assert seen[-1][1][0].startswith("Not in this page. Make one with --order")


def test_a_printed_line_leads_to_its_step(show, tab):
    show("for (let i = 0; i < 100; i++) setImmediate(() => console.log(`line ${i}`));")
    tab.click("#later li:nth-child(70)")
    assert tab.texts("#action code") == tab.texts("#output li")[-1:] == ["line 69"]
    tab.click("#output li:nth-child(3) span")
    assert tab.texts("#output [aria-current]") == ["line 2"]
    tab.tab_to("#later li:nth-child(2) span")
    tab.press("Enter")
    assert tab.texts("#output [aria-current]") == ["line 4"]


def test_writes_that_make_one_line_show_as_one(show, tab):
    show(r"for (const text of ['a', 'b', 'c\nd', '\n', '\n', 'e']) process.stdout.write(text);")
    tab.press("p", "p")
    assert tab.texts("#output li") == ["ab"]
    tab.press("End")
    assert tab.texts("#output li") == ["abc", "d", "", "e"]


@pytest.mark.parametrize("size", [PHONE, *ZOOMED], ids=["phone", "200%", "400%"])
def test_nothing_is_cut_off_in_a_small_window(show, tab, size):
    show(LONG_NAMES + RACE, size=size)
    # Text that shrank with the window would undo the zoom.
    assert tab.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") >= 14
    for key in ("ArrowRight", "ArrowDown", "r", "2", "End"):
        tab.press(key)
        tab.wait_until("!document.querySelector('.travelling')")
        assert tab.clipped() == []
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_it_follows_the_program_into_another_file(cli, show, tab):
    cli.write("lib/b.js", "\n\nexports.greet = () => console.log('b');\n")
    show("require('./lib/b.js').greet();\nconsole.log('a');\n")
    tab.press("p")
    assert tab.texts("#listed, #source [aria-current]") == [
        "lib/b.js",
        "exports.greet = () => console.log('b');",
    ]
    assert tab.texts("#stack small") == ["line 1", "lib/b.js:3", "built-in"]
    tab.press("p")
    assert tab.texts("#listed, #source [aria-current]") == ["Program", "console.log('a');"]


def test_text_stays_text(show, tab):
    show(HOSTILE)
    tab.press("End")
    assert tab.texts("#source li") == HOSTILE.replace("\x1b", "␛").splitlines()
    assert tab.texts("#output li")[-1] == HOSTILE_TEXT
    assert tab.evaluate("document.querySelectorAll('img, a, iframe').length") == 0


def test_only_what_is_painted_shows(show, tab):
    show(PAINTING, "--host", "browser")
    tab.press("ArrowDown")
    assert tab.texts("#phases [aria-current], #screen") == ["rendering", "no paint yet"]
    tab.press("End")
    assert tab.texts("#screen") == ['<p id="state">seen</p>']
