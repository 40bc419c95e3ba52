/*---
description: An await in a finally block holds back the value that is being returned.
spec: https://tc39.es/ecma262/#sec-try-statement-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [t1, t2, done, t3]
forbidden:
  - order: [done, t1, t2, t3]
    because: The promise is resolved when the body ends, not at the return statement.
---*/
(async () => {
  try { return "v"; } finally { await null; await null; }
})().then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
