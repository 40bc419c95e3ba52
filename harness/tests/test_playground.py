"""dist/playground, in each browser. `./test.sh npm` builds it."""

import json
from urllib.parse import urlencode

import pytest
from conftest import ROOT
from programs import HOSTILE, HOSTILE_TEXT, MANY_ORDERS, RACE
from tabs import DESKTOP, PHONE

pytestmark = pytest.mark.npm

PAGE = (ROOT / "dist" / "playground" / "index.html").as_uri()
BETWEEN_TIMERS = """\
setTimeout(() => { console.log("a"); Promise.resolve().then(() => console.log("job")); });
setTimeout(() => console.log("b"));
"""
SLOW = "for (let i = 0; ; i++) ('a'.repeat(1e5) + i).split('');"


def wait_for(tab, selector, words):
    found = f"[...document.querySelectorAll({json.dumps(selector)})]"
    has_words = (
        f"(node) => node.checkVisibility() && node.textContent.includes({json.dumps(words)})"
    )
    tab.wait_until(f"{found}.some({has_words})")


def visit(tab, size=DESKTOP, **link):
    tab.open(f"{PAGE}#{urlencode(link)}", size)
    wait_for(tab, ".host", "")


def retype(tab, text):
    tab.tab_to(".cm-content")
    tab.press("Control+a")
    tab.type(text)


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_type_step_and_share_by_keyboard(tab, size):
    visit(tab, size)
    assert tab.texts(".host h2")[0].startswith("2 orders on node@")
    retype(tab, "setTimeout(() => console.log('x')); setImmediate(() => console.log('y'));")
    wait_for(tab, ".order li", "x")
    wait_for(tab, ".order li", "y")
    assert tab.texts(".order li") == ["y", "x", "x", "y"]

    tab.tab_to(".order:last-child .step")
    tab.press("Enter")
    tab.wait_until("document.activeElement.id === 'stepper'")
    tab.press("p")
    assert tab.texts("#output li") == ["x"]
    tab.press("r", "1", "End")
    assert tab.texts("#output li") == ["y", "x"]
    if size == PHONE:
        tab.wait_until("!document.querySelector('.travelling')")
        assert tab.clipped() == []

    tab.open(tab.evaluate("location.href"))
    wait_for(tab, ".host", "")
    assert tab.texts(".order li") == ["y", "x", "x", "y"]


def test_two_hosts_stand_side_by_side(tab):
    visit(tab, code=BETWEEN_TIMERS, host="node@22", compare="node@10", jitter=0)
    assert tab.texts(".host:first-child li") == ["a", "job", "b"]
    assert tab.texts(".host:last-child .unshared li") == ["a", "b", "job"]


def test_every_example_runs(tab):
    visit(tab)
    count = tab.evaluate("examples.length") - 1
    assert count > 10
    for index in range(count):
        choose = f"examples.value = {index}; examples.dispatchEvent(new Event('change'))"
        tab.evaluate(f"hosts.replaceChildren(); {choose}")
        wait_for(tab, ".order", "")
        assert [
            text for text in tab.texts(".remark") if "unsupported" in text or "syntax" in text
        ] == []


def test_a_slow_program_can_be_stopped_or_replaced(tab):
    tab.open(f"{PAGE}#{urlencode({'code': SLOW})}")
    tab.click("#stop")
    assert tab.texts("#status, #stop, #retry") == ["Stopped.", "Run again"]
    tab.press("Enter")
    assert tab.texts("#status") == ["Working…"]
    retype(tab, "console.log('quick')")
    wait_for(tab, ".order li", "quick")


def test_an_order_that_the_stepper_lacks_is_fetched(tab):
    visit(tab, code=MANY_ORDERS, jitter="any")
    tab.click(".more")
    assert len(tab.texts(".order h3")) == 64
    tab.click(".step")
    wait_for(tab, "#progress", "step 1 ")
    tab.evaluate("order.value = 64; order.dispatchEvent(new Event('change'))")
    tab.wait_until("document.querySelector('#later').textContent.match(/timeout\\d/)?.index === 0")
    tab.press("End")
    assert tab.texts("#output li") == tab.texts(".order:last-child li")


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ({"code": "\nlet let"}, "program:2:5: syntax error"),
        ({"code": RACE, "host": "nod"}, "unknown host 'nod'"),
        ({"code": "for (;;);"}, "endless"),
        ({"code": "function f() { [0].forEach(f); } f();"}, "too deeply"),
    ],
)
def test_trouble_is_told_and_passes(tab, link, words):
    visit(tab, **link)
    assert words in tab.texts(".remark")[0]
    tab.evaluate(f"location.hash = {json.dumps(urlencode({'code': 'console.log(6 * 7)'}))}")
    wait_for(tab, ".order li", "42")


def test_the_program_stays_text_and_nothing_is_requested(tab):
    visit(tab, code=HOSTILE + "globalThis.hasRun = true;")
    assert tab.texts(".order li")[-1] == HOSTILE_TEXT
    assert tab.evaluate("[typeof hasRun, document.querySelectorAll('img[src=x]').length]") == [
        "undefined",
        0,
    ]
    requested = tab.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [name for name in requested if not name.startswith(("file:", "blob:", "data:"))] == []
    policy = tab.evaluate("document.querySelector('[http-equiv]').content")
    assert policy.startswith("default-src 'none';")
    assert "'unsafe-eval'" not in policy
