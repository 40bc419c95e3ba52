"""Programs that several tests use. What the tests expect of them is what Node 26.10 prints."""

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


def killing_once(victim, signal):
    """For --preload: amid fuzzing, sends a signal to the `job` or to its `parent`."""
    return f"""{{
const fs = require("fs");
const real = queueMicrotask;
let calls = 0;
globalThis.queueMicrotask = (callback) => {{
  if (++calls === 30) {{
    const stat = fs.readFileSync(`/proc/${{process.ppid}}/stat`, "utf8");
    const [job, name, , parent] = stat.split(" ");
    const isFirst = () => fs.mkdirSync(`${{__dirname}}/killed`, {{ recursive: true }});
    if (name === "(tickwise-fuzz)" && isFirst()) {{
      process.kill(Number({victim}), "{signal}");
    }}
  }}
  real(callback);
}};
}}
"""
