"""The audit of a page's objects, on Chromium. `./test.sh audit` runs all of it."""

import json
from dataclasses import replace

import pytest
from conftest import ROOT
from surface_audit import Property, Surface, audit, list_properties, probes_of, program_of

from tickwise import api, browsers
from tickwise._native import Goal, Job, Output
from tickwise.runtimes import open_runtime

pytestmark = pytest.mark.skipif(not browsers.find("chromium"), reason="chromium is not installed")

PRELUDE = """
document.body.innerHTML = `<div id="box" class="a b" data-n="1"><button id="go">Go</button></div>
  <form id="sheet"><label id="tag"><input id="tick" type="checkbox"></label>
  <button id="send"></button></form>`;
const later = setTimeout.bind(window), end = alert.bind(window);
const atEnd = (report) => later(async () => { await finished; later(() => end(report())); });
const heard = (target, type, cause) => {
  let event;
  target.addEventListener(type, (one) => { event = one; one.preventDefault(); }, { once: true });
  cause();
  return event;
};
const recorded = () => {
  const observer = new MutationObserver(() => {});
  observer.observe(box, { childList: true });
  box.append("a");
  return observer.takeRecords()[0];
};
"""

EXERCISES = (
    "await new Promise((done) => setTimeout(done, 1)); clearInterval(setInterval(note, 9))",
    "await new Promise((done) => queueMicrotask(done)); performance.now()",
    "await new Promise((done) => requestAnimationFrame(done))",
    "cancelAnimationFrame(requestAnimationFrame(note))",
    "cancelIdleCallback(requestIdleCallback(note))",
    "console.log('a'); console.info({}); console.error('b'); console.dir(1); console.assert(0)",
    "console.group('a'); console.count(); console.groupEnd(); console.table([1])",
    "await new Promise((done) => { onmessage = done; postMessage({ a: [1] }); })",
    """const { port1, port2 } = new MessageChannel(); port2.postMessage(structuredClone(1));
       note((await new Promise((done) => { port1.onmessage = done; })).data); port1.close()""",
    "note(heard(window, 'error', () => reportError(new Error('a'))).message)",
    """const lost = Promise.reject(1);
       await new Promise((done) => { onunhandledrejection = done; });
       setTimeout(() => lost.catch(() => {}));
       await new Promise((done) => { onrejectionhandled = done; })""",
    """const t = new EventTarget(), f = (event) => event.preventDefault();
       t.addEventListener('a', f, { once: true }); t.addEventListener('a', { handleEvent: f });
       note(t.dispatchEvent(new CustomEvent('a', { cancelable: true })));
       t.removeEventListener('a', f)""",
    """box.onclick = (event) => { note(event.target.id); event.stopPropagation(); return false; };
       go.click(); note(go.dispatchEvent(new MouseEvent('click', { bubbles: true })))""",
    "sheet.onchange = () => note(tick.checked); tag.click()",
    "note(heard(sheet, 'submit', () => send.click()).submitter.id)",
    """const c = new AbortController(), s = AbortSignal.any([c.signal]);
       box.addEventListener('a', note, { signal: s }); s.onabort = () => note('aborted');
       c.abort(); box.dispatchEvent(new Event('a')); s.throwIfAborted()""",
    "await new Promise((done) => { AbortSignal.timeout(1).onabort = done; })",
    """const c = new TaskController(), { signal } = c; signal.onprioritychange = () => note('new');
       const task = scheduler.postTask(() => scheduler.yield(), { signal });
       c.setPriority('user-blocking'); await task""",
    """const o = new MutationObserver((all) => note(all.length + all[0].type));
       o.observe(box, { childList: true, attributes: true, subtree: true, characterData: true });
       const p = document.createElement('p'); p.textContent = 'a'; box.appendChild(p);
       p.firstChild.data = 'b'; p.classList.add('c'); p.dataset.d = 1; p.setAttribute('e', '');
       p.style.width = '1px'; note(box.innerHTML); p.remove(); await 0; o.disconnect()""",
    """note(document.querySelectorAll('div > button').length + go.closest('.a').id);
       for (const one of box.children) note(one.tagName); box.childNodes.forEach(() => note(1));
       note(document.getElementById('go').matches('#go'))""",
    """await new Promise((done) => {
         const o = new ResizeObserver(() => done(o.disconnect())); o.observe(box); })""",
    """await new Promise((done) => {
         const o = new IntersectionObserver(() => done(o.disconnect())); o.observe(box); })""",
    "const response = await fetch('data:,'); note(response.ok); await response.text()",
)

TAGS = ("a", "button", "fieldset", "form", "h1", "img", "input", "label", "li", "p",
        "select", "span", "textarea", "ul")  # fmt: skip
EVENTS = ("Custom", "Error", "Keyboard", "Message", "Mouse", "Pointer")
ELEMENT, EVENT = "box", "new Event('a')"
# For each of these roots, another that stands for the properties that they share.
BASES = {
    **{f"document.createElement('{tag}')": ELEMENT for tag in TAGS},
    **{f"new {kind}Event('a')": EVENT for kind in EVENTS},
    "document.body": ELEMENT,
    "heard(box, 'click', () => go.click())": EVENT,
    "heard(sheet, 'submit', () => send.click())": EVENT,
}

# As in the oracle's pages, the console is recorded and each request succeeds. A program ends by
# alerting `undefined`.
RUN_IN_FRAMES = """
// The oracle cannot carry a function out of a page, so it gets the text that Node makes of one.
function record(name, given) {
  const isFunction = (value) => typeof value === "function";
  const text = (f) => (name.startsWith("count") ? String(f) : "[Function (anonymous)]");
  if (name === "dir" && isFunction(given[0])) console.log(text(given[0]));
  else console[name](...given.map((value) => (isFunction(value) ? text(value) : value)));
}
const run = (source) => new Promise((resolve) => {
  const frame = document.createElement("iframe"), undo = [];
  const watchdog = setTimeout(finish, 10000);
  function finish() {
    clearTimeout(watchdog);
    frame.remove();
    for (const step of undo) step();
    resolve();
  }
  frame.srcdoc = "<!doctype html><body>";
  frame.onload = () => {
    const inner = frame.contentWindow, script = inner.document.createElement("script");
    const divert = (holder, name, apply) => { holder[name] = new Proxy(holder[name], { apply }); };
    for (const name in inner.console) {
      if (typeof console[name] !== "function") continue;
      divert(inner.console, name, (original, self, given) => {
        Reflect.apply(original, self, given);
        record(name, given);
        if (name === "count") undo.push(() => record("countReset", given));
        if (name.startsWith("group")) undo.push(console.groupEnd);
      });
    }
    const isWindow = (self) => (self ?? inner) === inner;
    divert(inner, "fetch", (fetch, self, given) =>
      Reflect.apply(fetch, self, given.map((one, at) => (at === 0 ? "data:," : one))));
    divert(inner, "alert", (original, self, given) => {
      if (!isWindow(self)) return Reflect.apply(original, self, given);
      alert(...given.slice(0, 1).map((one) => `${one}`));
      if (given.length === 1 && given[0] === undefined) setTimeout(finish);
    });
    script.crossOrigin = "anonymous";
    script.src = `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
    inner.document.head.append(script);
    script.remove();
  };
  document.body.append(frame);
});
(async () => { for (const source of sources) { await run(source); console.log(separator); } })();
"""
SEPARATOR = "(the end of a frame)"


def run_in_frames(oracle, programs):
    """A frame is far cheaper than a page, and the oracle has wrapped none of its functions."""
    page = f"const sources = {json.dumps(programs)}, separator = '{SEPARATOR}';{RUN_IN_FRAMES}"
    [seen] = oracle.run_fresh([Job(page, Goal.COMMONJS, None)])
    assert seen.ending == "exited", seen.reason
    texts = "".join(f"{line}\n" for line in seen.output.lines).split(f"{SEPARATOR}\n")
    return [Output(text, 0) for text in texts[:-1]]


SURFACE = Surface(
    roots=(
        *["window", "document", "console", "performance", "scheduler"],
        *["AbortSignal", "Document", "DOMException", "Event", "KeyboardEvent", "Node", "Response"],
        *["TaskSignal", "box.classList", "box.dataset", "box.style", "box.children"],
        *["box.childNodes", "go.firstChild", "document.createDocumentFragment()"],
        *[ELEMENT, EVENT, *BASES],
        *(f"new {kind}Observer(() => {{}})" for kind in ("Mutation", "Resize", "Intersection")),
        "recorded()",
        "new AbortController()",
        "new AbortController().signal",
        "new TaskController()",
        "new TaskController().signal",
        "new EventTarget()",
        "new DOMException('a')",
        "new MessageChannel()",
        "new MessageChannel().port1",
    ),
    exercises=EXERCISES,
    prelude=PRELUDE,
    run=run_in_frames,
)


@pytest.fixture(scope="module")
def chromium(_built):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(ROOT / ".env" / "bin"), prepend=":")
        yield open_runtime("chromium", timeout_seconds=300)


def audit_of(surface, chromium, names):
    properties = list_properties(surface, chromium)
    return audit(
        surface, chromium, [one for one in properties if one.key.strip('"') in names.split()]
    )


def own_properties(surface, chromium, root):
    roots = (root, BASES[root]) if root in BASES else (root,)
    found = list_properties(replace(surface, roots=roots), chromium)
    shared = {one.key for one in found if one.root != root}
    return [one for one in found if one.key not in shared]


@pytest.mark.usefixtures("_built")
def test_the_model_runs_every_exercise_to_its_end():
    _, spying, _ = probes_of(SURFACE, Property("window", '"setTimeout"', is_function=True))
    run = api.run(program_of(SURFACE, spying.setup, spying.steps), host="browser")
    assert run.status == "finished"
    assert f"exercise {len(EXERCISES) - 1}" in run.output.lines
    assert run.output.lines[-1] == "undefined"


def test_what_spies_replace_most(chromium):
    surface = replace(SURFACE, roots=("window", "go", "new Event('a')"))
    names = "setTimeout queueMicrotask fetch onerror dispatchEvent click onclick preventDefault"
    result = audit_of(surface, chromium, names)
    assert not result.differences, "\n".join(map(str, result.differences))
    assert result.compared >= 250


def test_it_finds_a_browser_that_differs_from_the_model(chromium):
    change = "HTMLElement.prototype.click = function () { this.dispatchEvent(new Event('click')) };"
    surface = replace(
        SURFACE,
        roots=("go",),
        run=lambda oracle, programs: run_in_frames(oracle, [change + one for one in programs]),
    )
    result = audit_of(surface, chromium, "click")
    assert {one.probe for one in result.differences} == {'spy on go["click"]', 'call go["click"]'}


@pytest.mark.audit
@pytest.mark.parametrize("root", SURFACE.roots)
def test_every_property(chromium, root):
    result = audit(SURFACE, chromium, own_properties(SURFACE, chromium, root))
    assert not result.differences, "\n".join(map(str, result.differences))
    assert result.compared > 0
