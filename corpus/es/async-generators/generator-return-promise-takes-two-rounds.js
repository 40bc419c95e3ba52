/*---
description: >-
  Returning a promise is one round faster from an async generator than from an async function.
spec: https://tc39.es/ecma262/#sec-return-statement-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [t1, done, t2, t3]
forbidden:
  - order: [t1, t2, done, t3]
    because: The operand is awaited, not adopted.
---*/
(async function* () { return Promise.resolve(); })().next().then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
