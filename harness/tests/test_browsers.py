"""Real Chromium and Firefox. A test is skipped if its browser is not installed."""

import http.server
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path

import pytest
from conftest import ROOT

from tickwise import browsers, runtimes
from tickwise._native import Goal, Job

HERE = Path(__file__).parent


def installed(browser):
    missing = pytest.mark.skipif(not browsers.find(browser), reason=f"{browser} is not installed")
    return pytest.param(browser, marks=missing)


either_browser = pytest.mark.parametrize("browser", [*map(installed, browsers.EXECUTABLES)])
chromium = pytest.mark.parametrize("browser", [installed("chromium")])


@pytest.fixture
def run_in(_built, monkeypatch):
    monkeypatch.setenv("PATH", str(ROOT / ".env" / "bin"), prepend=":")

    def run(browser, *sources, **settings):
        oracle = runtimes.open_runtime(browser, **settings)
        return oracle.run_fresh([Job(source, Goal.COMMONJS, None) for source in sources])

    return run


@chromium
def test_every_case_holds(cli, browser):
    result = cli("conform", "--json", "--runtime", browser, ROOT / "corpus" / "browser")
    assert result.returncode == 0, result.stdout
    assert result.json["passed"] >= 60


@either_browser
def test_the_models_dom_is_the_browsers(cli, browser):
    result = cli("diff", "--runtime", browser, HERE / "pages" / "dom.js")
    assert result.returncode == 0, result.stdout + result.stderr


@either_browser
def test_a_users_click_is_real_and_an_unseen_order_is_no_failure(cli, browser):
    program = """// tickwise-html: <p id="empty"></p>
    // tickwise-click: #empty
    empty.onclick = (event) => console.log(event.isTrusted);
    setTimeout(() => console.log("timer"));"""
    words = ("orders", "--json", "--confirm", "--runtime", browser, cli.write("a.js", program))
    result = cli(*words)
    assert result.returncode == 0
    assert [(order["lines"], order["confirmed"]) for order in result.json["orders"]] == [
        (["timer", "true"], True),
        (["true", "timer"], None),
    ]


@either_browser
def test_a_program_may_replace_what_the_driver_uses(run_in, browser):
    program = """const scheduler = null;
    Promise.prototype.then = () => console.log("spy");
    (async () => console.log((await fetch("/")).ok, setTimeout.length))();"""
    [seen] = run_in(browser, program)
    assert (seen.ending, seen.output.lines) == ("exited", ["true 1"])


@chromium
@pytest.mark.parametrize("host", ["browser", "browser-hidden"])
def test_generated_programs_print_permitted_orders(cli, browser, host):
    flags = ["--programs=300", "--jobs=1", "--seed=7"]
    result = cli("fuzz", "--json", "--runtime", browser, "--host", host, *flags)
    assert result.returncode == 0, result.json["findings"]
    assert result.json["programs"] > 290


def searched(*row):
    """Whether a search comes upon a fault in time is a measurement: `./test.sh browser_faults`."""
    return pytest.param(*row, marks=pytest.mark.search)


# Each with a feature that any program needs to show it, and enough programs to come upon it.
FAULTS = [
    ("microtask-is-a-task", "microtask", 30),
    searched("capture-is-ignored", "click", 300),
    searched("frame-callbacks-share-a-checkpoint", "frame", 600),
    searched("message-is-a-microtask", "window-message", 30),
    searched("observer-is-a-round-late", "mutation", 1500),
    searched("priority-is-ignored", "post-task", 60),
    searched("yield-goes-to-the-back", "scheduler-yield", 150),
    searched("zero-timer-is-late", "timeout", 150),
]


@chromium
@pytest.mark.parametrize(("fault", "feature", "programs"), FAULTS)
def test_fuzzing_catches_a_planted_fault(cli, browser, fault, feature, programs):
    preload = HERE / "browser_faults" / f"{fault}.js"
    flags = ["--json", "--runtime", browser, "--jobs=1", "--seed=7", "--check=real-clock"]
    # Reducing the browser's own deviations would only take time.
    flags += [
        f"--without={name}" for name in ("clear", "interval", "layout-observer", "yield-star")
    ]
    result = cli("fuzz", *flags, f"--programs={programs}", "--preload", preload)
    assert result.returncode == 1
    new = [one for one in result.json["findings"] if not one["known"] and feature in one["cause"]]
    assert cli("diff", "--runtime", browser, new[0]["file"]).returncode == 0


@either_browser
def test_a_hung_page_keeps_its_output_and_is_replaced(run_in, browser):
    hangs = "console.log('before'); setTimeout(() => { for (;;); }, 200);"
    seen = run_in(browser, hangs, hangs, "console.log('next')", timeout_seconds=4)
    assert [(one.ending, one.output.lines) for one in seen] == [
        ("timed-out", ["before"]),
        ("timed-out", ["before"]),
        ("exited", ["next"]),
    ]


@chromium
def test_a_crashed_page_is_replaced(run_in, browser):
    hoards = "const all = []; for (;;) all.push(Array(1e6).fill(all));"
    small_heap = ["--js-flags=--max-old-space-size=32"]
    seen = run_in(
        browser, hoards, hoards, "console.log(1)", arguments=small_heap, timeout_seconds=120
    )
    assert [one.ending for one in seen] == ["crashed", "crashed", "exited"]


@either_browser
def test_a_page_reaches_no_network(run_in, browser):
    visitors = []

    class Server(http.server.HTTPServer):
        def verify_request(self, request, client_address):
            visitors.append(client_address)
            return False

    with Server(("127.0.0.1", 0), http.server.BaseHTTPRequestHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"'http://127.0.0.1:{server.server_port}/'"
        loads = f"""fetch({url}); new Image().src = {url};
        const request = new XMLHttpRequest();
        request.open("GET", {url});
        request.onerror = () => console.log("refused");
        request.send();
        setTimeout(() => {{}}, 1000);"""
        leaves = f"location = {url}; setTimeout(() => {{}}, 1000);"
        seen = run_in(browser, loads, leaves, timeout_seconds=4)
        server.shutdown()
    assert (seen[0].output.lines, visitors) == (["refused"], [])


def processes_using(folder):
    found = []
    for command_line in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            if bytes(folder) in (text := command_line.read_bytes()):
                found.append(text)
    return found


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.2)
    return condition()


@either_browser
def test_no_browser_outlives_a_killed_command(cli, browser, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("t")
    cli.environment["TMPDIR"] = str(scratch)
    program = cli.write("a.js", "setTimeout(() => {}, 100_000)")
    with cli.start("diff", "--runtime", browser, "--timeout=200", program) as process:
        assert eventually(lambda: any(b"headless" in one for one in processes_using(scratch)))
        process.send_signal(signal.SIGKILL)
    assert eventually(lambda: not processes_using(scratch))


def test_a_missing_browser_says_how_to_get_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("TICKWISE_FIREFOX", raising=False)
    with pytest.raises(Exception, match=r"apt-get install firefox-esr.*TICKWISE_FIREFOX"):
        browsers.locate("firefox")
