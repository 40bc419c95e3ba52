"""The audit of Node's objects. `./test.sh audit` runs all of it, on TICKWISE_AUDIT_NODE if set."""

import os
from dataclasses import replace

import pytest
from conftest import NODE
from surface_audit import Surface, audit, list_properties

from tickwise.runtimes import open_runtime

EXERCISES = (
    "await new Promise((done) => setTimeout(done, 1).refresh())",
    "await new Promise((done) => setImmediate(done))",
    "const t = setInterval(() => {}, 9); note(t.unref().hasRef()); t.ref(); clearInterval(+t)",
    "clearImmediate(setImmediate(() => {}).unref()); setTimeout(() => {}, 9).close()",
    "await new Promise((done) => process.nextTick(done)); await new Promise(queueMicrotask)",
    "console.log('a'); console.log({}); console.error('b'); console.dir(1); console.info('c')",
    "console.group('a'); console.count(); console.groupEnd(); console.table([1])",
    "console.assert(false); console.trace()",
    "console.time()",
    "await new Promise((done) => process.stdout.write('a\\n', done))",
    "process.emitWarning('a'); await new Promise((done) => process.once('warning', done))",
    "await new Promise((done) => setTimeout(done, 2 ** 40))",
    """await new Promise((done) => {
         process.once('uncaughtException', done); setImmediate(() => { throw 1; }); })""",
    """const lost = Promise.reject(1);
       await new Promise((done) => process.once('unhandledRejection', done));
       lost.catch(() => {}); await new Promise((done) => process.once('warning', done))""",
    """const e = new (require('events'))(), f = () => note('heard');
       e.on('a', f).once('a', f).prependListener('a', f).prependOnceListener('b', f).emit('a');
       note(e.listenerCount('a') + e.listeners('a').length + e.eventNames().length);
       e.on('removeListener', f).off('a', f).removeAllListeners().emit('error', new Error('e'))""",
    """const e = new (require('events'))().setMaxListeners(1).on('a', note).on('a', note);
       await new Promise((done) => process.once('warning', done))""",
    """const e = new (require('events'))({ captureRejections: true });
       await new Promise((done) => e.on('error', done).on('a', async () => { throw 1; }).emit('a'))
    """,
    """const E = require('events'), e = new E(), first = E.once(e, 'a'), each = E.on(e, 'a');
       e.emit('a'); await first; for await (const _ of each) break""",
    """const t = new EventTarget(), f = (event) => event.preventDefault();
       t.addEventListener('a', f, { once: true }); t.addEventListener('a', { handleEvent: f });
       note(t.dispatchEvent(new CustomEvent('a', { cancelable: true })));
       t.removeEventListener('a', f)""",
    """const t = new EventTarget(); t.addEventListener('a', () => { throw 1; });
       t.dispatchEvent(new Event('a'));
       await new Promise((done) => process.once('uncaughtException', done))""",
    "const c = new AbortController(); c.signal.onabort = () => note('aborted'); c.abort()",
    """const c = new AbortController();
       new EventTarget().addEventListener('a', () => {}, { signal: c.signal }); c.abort()""",
    """const c = new AbortController(), s = AbortSignal.any([c.signal]);
       c.abort(); s.throwIfAborted()""",
    """const s = AbortSignal.timeout(1); await new Promise((done) => setTimeout(done, 1));
       note(s.aborted)""",
    """const T = require('timers/promises'); await T.setTimeout(1); await T.setImmediate();
       await T.scheduler.wait(1); await T.scheduler.yield()""",
    "for await (const _ of require('timers/promises').setInterval(1)) break",
    """const c = new AbortController(), T = require('timers/promises');
       const waiting = T.setTimeout(9, 0, { signal: c.signal }); c.abort(); await waiting""",
    "require('timers/promises').setTimeout(9999, 0, { ref: false })",
    """const { port1, port2 } = new MessageChannel(); port2.postMessage(1);
       await new Promise((done) => { port1.onmessage = done; }); port1.close()""",
    """const { port1, port2 } = new MessageChannel(); port2.postMessage(1);
       await new Promise((done) => port1.once('message', done));
       await new Promise((done) => port1.close(done))""",
    """const fs = require('fs'); await new Promise((done) => fs.readFile(__filename, done));
       await fs.promises.readFile(__filename); fs.readFileSync(__filename, 'utf8')""",
    """const fs = require('fs'), bad = __filename + '/x';
       await new Promise((done) => fs.stat(__filename, done));
       fs.closeSync(fs.openSync(__filename));
       await new Promise((done) => fs.appendFile(bad, 'a', done)); note(fs.existsSync(bad));
       await fs.promises.access(bad)""",
    "await new Promise((done) => require('crypto').randomBytes(1, done))",
    """const { AsyncLocalStorage: Storage } = require('async_hooks'), s = new Storage();
       await s.run(1, async () => { await 0; note(Storage.snapshot()(() => s.getStore())); })""",
    """const b = Buffer.concat([Buffer.from('ab'), Buffer.alloc(1, 'c')]);
       note(b.subarray(1).toString('hex'));
       note(new TextDecoder().decode(new TextEncoder().encode(b)))""",
    """const { promisify, callbackify } = require('util');
       await promisify(callbackify(async () => {}))(); await promisify(setTimeout)(1)""",
    """const util = require('util'); note(util.format('%o', 1) + util.inspect([{}]));
       util.inherits(function () {}, Object); note(util.isDeepStrictEqual([1], [1]))""",
    """const assert = require('assert'); assert(1); assert.equal(1, 1); assert.deepEqual([], []);
       assert.throws(() => assert.strict.equal(1, 2)); await assert.rejects(Promise.reject(1))""",
    "const path = require('path'); note(path.join('a', 'b') + path.resolve('/a'))",
    "performance.now(); process.hrtime(); process.hrtime.bigint(); structuredClone({ a: [1] })",
)

MODULES = (
    "assert", "assert/strict", "events", "fs", "fs/promises", "path", "perf_hooks", "timers",
    "timers/promises", "util", "worker_threads", "async_hooks", "buffer", "crypto",
)  # fmt: skip

SURFACE = Surface(
    roots=(
        *["globalThis", "process", "process.stdout", "process.hrtime", "console", "performance"],
        *["module", "require", "AbortSignal", "Event", "Promise", "Promise.prototype"],
        *(f"require('{name}')" for name in MODULES),
        "require('timers/promises').scheduler",
        "require('util').types",
        "require('util').inspect",
        "require('util').promisify",
        "new (require('events'))()",
        "setTimeout(() => {}, 1)",
        "setImmediate(() => {})",
        "new (require('async_hooks').AsyncLocalStorage)()",
        "new (require('async_hooks').AsyncResource)('a')",
        *["Buffer", "Buffer.from('ab')", "new TextEncoder()", "new TextDecoder()"],
        "new AbortController()",
        "new AbortController().signal",
        "new EventTarget()",
        "new CustomEvent('a')",
        "new MessageEvent('a')",
        "new DOMException('a')",
        "new MessageChannel()",
        "new MessageChannel().port1",
    ),
    exercises=EXERCISES,
    prelude="const atEnd = (report) => process.on('exit', report);",
)


@pytest.fixture(scope="module")
def node(_built):
    return open_runtime(os.environ.get("TICKWISE_AUDIT_NODE", str(NODE)))


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    """A function that the model has never heard of gets called, and may make files."""
    monkeypatch.chdir(tmp_path)


def assert_clean(result, least_compared):
    assert not result.differences, "\n".join(map(str, result.differences))
    assert result.compared >= least_compared


def properties_named(surface, node, names):
    return [one for one in list_properties(surface, node) if one.key.strip('"') in names.split()]


def test_what_spies_replace_most(node):
    roots = ("process", "process.stdout", "console", "require('timers')", "new EventTarget()")
    surface = replace(SURFACE, roots=roots)
    names = """nextTick emit emitWarning exit on once removeListener _events write log error
               setTimeout setImmediate clearTimeout addEventListener dispatchEvent"""
    assert_clean(audit(surface, node, properties_named(surface, node, names)), 500)


@pytest.mark.parametrize(
    ("change", "probe"),
    [
        ("console.info = 1", "read"),
        ("const { dir } = console; console.dir = (x) => (console.info(), dir(x))", "spy on"),
        ("const { info } = console; console.info = (x) => info(x.length)", "call"),
    ],
)
@pytest.mark.usefixtures("_built")
def test_it_finds_a_runtime_that_differs_from_the_model(tmp_path, change, probe):
    (tmp_path / "change.cjs").write_text(change)
    changed = open_runtime(str(NODE), preload=tmp_path / "change.cjs")
    surface = replace(SURFACE, roots=("console",))
    result = audit(surface, changed, properties_named(surface, changed, "info"))
    assert f'{probe} console["info"]' in [one.probe for one in result.differences]


@pytest.mark.audit
@pytest.mark.parametrize("root", SURFACE.roots)
def test_every_property(node, root):
    surface = replace(SURFACE, roots=(root,))
    assert_clean(audit(surface, node, list_properties(surface, node)), 1)
