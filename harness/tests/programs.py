"""Programs that several tests use. What the tests expect of them is what Node 26.10 prints."""

import json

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


HOSTILE_TEXT = "</script><img src=x onerror=alert(1)> <!-- ; # %% end [red]x[/red] $$a$$ {{ 1 }} `"
HOSTILE = f"""\
const text = {json.dumps(HOSTILE_TEXT)};
setTimeout(() => /* </script>; # \x1b[2J */ console.log(text));
console.log("\\x1b[2J\\x9b\\nparticipant evil");
"""
# Six races in a row, so 64 orders.
MANY_ORDERS = """\
function race(round) {
  let left = 2;
  const finish = (name) => {
    console.log(name + round);
    if (--left === 0 && round < 6) setTimeout(race, 10, round + 1);
  };
  setImmediate(() => {
    setTimeout(finish, 0, "timeout");
    setImmediate(finish, "immediate");
  });
}
race(1);
"""
