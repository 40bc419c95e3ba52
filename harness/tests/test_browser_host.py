"""The browser's model, as the commands show it. No browser is started."""

import pytest

from tickwise import api

FRAME_OR_TIMER = """\
requestAnimationFrame(() => console.log("frame"));
setTimeout(() => console.log("timer"));
"""
PROGRESS = """\
// tickwise-html: <p id="progress">0</p>
(async () => {
  for (const chunk of [1, 2, 3]) {
    progress.textContent = chunk;
    await %s;
  }
})();
"""


def stalls(source, **settings):
    listing = api.orders(source, host="browser", **settings)
    assert listing.incomplete is None
    return {" ".join(order.run.output.lines): order.stall_ms for order in listing.orders}


@pytest.mark.usefixtures("_built")
@pytest.mark.parametrize(
    ("first", "second", "stall_ms"),
    [
        ("postMessage(0); onmessage = a", "setTimeout(b, 0)", 0),
        ("postMessage(0); onmessage = a", "setTimeout(b, 30)", 30),
        ("setTimeout(b, 100)", "setTimeout(a, 10)", 90),
        ("requestAnimationFrame(a)", "setTimeout(b, 17)", 0),
        ("requestAnimationFrame(a)", "setTimeout(b, 50)", 33),
        ("fetch('/').then(a)", "setTimeout(b, 5000)", 0),
        ("setTimeout(() => setTimeout(a, 10), 10)", "setTimeout(b, 25)", 5),
    ],
)
def test_only_waiting_past_what_is_due_costs_a_stall(first, second, stall_ms):
    source = f"const a = () => console.log('a'), b = () => console.log('b'); {first}; {second}"
    assert stalls(source, jitter_ms=None) == {"a b": 0, "b a": stall_ms}
    assert ("b a" in stalls(source)) == (stall_ms <= 4)


@pytest.mark.parametrize(
    ("pause", "shown"),
    [("null", {"3"}), ("scheduler.yield()", {"3", "13", "23", "123"})],
)
def test_paints_show_which_states_can_reach_the_screen(cli, pause, shown):
    program = cli.write("a.js", PROGRESS % pause)
    orders = cli("orders", "--json", "--host=browser", "--paints", program).json["orders"]
    frames = {tuple(order["lines"]) for order in orders}
    assert frames == {tuple(f'[paint] <p id="progress">{n}</p>' for n in one) for one in shown}


def test_each_browsers_usual_order_is_marked(cli):
    program = cli.write("a.js", FRAME_OR_TIMER)
    orders = cli("orders", "--json", "--host=browser", program).json["orders"]
    assert [(order["lines"], order["usual"]) for order in orders] == [
        (["timer", "frame"], ["chromium"]),
        (["frame", "timer"], ["firefox"]),
    ]
    assert "usual in Firefox" in cli("orders", "--host=browser", program).stdout


@pytest.mark.usefixtures("_built")
@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("setInterval(() => {}, 10)", "endless"),
        ("(function draw() { requestAnimationFrame(draw); })()", "endless"),
        ("onmessage = () => postMessage(0); postMessage(0)", "endless"),
        (
            "(onmessage = () => postMessage(0))(); setTimeout(() => onmessage = null, 50)",
            "finished",
        ),
        ("for (let i = 0; i < 1000; i++) setTimeout(() => {}, i % 7)", "finished"),
    ],
)
def test_a_loop_is_endless_only_if_no_timer_will_stop_it(source, status):
    assert api.run(source, host="browser").status == status


@pytest.mark.usefixtures("_built")
@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("localStorage", "localStorage"),
        ("document.body.offsetWidth", "offsetWidth"),
        ("addEventListener('load', () => {})", "'load'"),
        ("document.querySelector('p:hover')", "p:hover"),
        ("fetch('/').then((r) => r.json()).then((data) => data.id)", "body of a response"),
        ("// tickwise-html: <p><div></div></p>", "<div>"),
        ("// tickwise-html: <p>open", "no end tag"),
        ("// tickwise-html: <p onclick='go()'></p>", "attribute"),
        ("// tickwise-click: #absent", "#absent"),
        ("// tickwise-click: p\n// tickwise-html: <p inert></p>", "hidden"),
        ("document.body.style.width = 'calc(1px + 1px)'; document.body.style.width", "style.width"),
        (
            "i = document.createElement('img'); i.onerror = alert; i.setAttribute('src', '')",
            "error",
        ),
        ("fetch('/', { get headers() {} })", "getter"),
        ("new ResizeObserver(() => document.body.append('x')).observe(document.body)", "layout"),
    ],
)
def test_what_the_model_lacks_is_named_with_its_line(source, named):
    listing = api.orders(
        f"\n{source}; requestAnimationFrame(() => {{}})" if source[0] != "/" else f"\n{source}",
        host="browser",
    )
    problem = listing.incomplete
    assert (problem.status, problem.position.line) == ("unsupported", 2)
    assert named in problem.message


def test_a_byte_order_mark_and_crlf_change_no_page(cli):
    text = "/* tickwise-html: <p>a\nb</p> */\n// tickwise-click: p\n"
    text += "onclick = (event) => console.log(JSON.stringify(event.target.textContent));\n"
    program = cli.write("a.js", "\ufeff" + text.replace("\n", "\r\n"))
    assert cli("run", "--host=browser", program).stdout == '"a\\nb"\n'


def test_paints_need_a_browser_host(cli):
    result = cli("run", "--paints", cli.write("a.js", ""))
    assert (result.returncode, "--host browser" in result.stderr) == (2, True)
