"""Programs that several tests use. What the tests expect of them is what Node 26 prints."""

CHAIN = """\
setTimeout(() => console.log("timeout"), 0);
Promise.resolve().then(() => console.log("promise"));
process.nextTick(() => console.log("tick"));
console.log("main");
"""
CHAIN_AS_COMMONJS = ["main", "tick", "promise", "timeout"]
CHAIN_AS_MODULE = ["main", "promise", "tick", "timeout"]

RACE = """\
console.log("first");
setTimeout(() => console.log("timeout"), 0);
setImmediate(() => console.log("immediate"));
process.on("exit", () => console.log("last"));
"""

MICROTASK_THEN_PROMISE = """\
queueMicrotask(() => console.log("microtask"));
Promise.resolve().then(() => console.log("promise"));
"""

STARVING = """\
setTimeout(() => console.log("never"), 0);
console.log("start");
function again() { queueMicrotask(again); }
again();
"""

UNSUPPORTED = 'console.log("before");\nrequire("child_process");\n'

# For --preload.
LATE_MICROTASKS = """\
const real = queueMicrotask;
globalThis.queueMicrotask = (callback) => real(() => real(callback));
"""
