/*---
description: In an async generator, return with an operand awaits it, and a bare return does not.
spec: https://tc39.es/ecma262/#sec-return-statement-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [bare, t1, operand, t2]
forbidden:
  - order: [bare, operand, t1, t2]
    because: The two statements differ by an await.
---*/
(async function* () { return undefined; })().next().then(() => console.log("operand"));
(async function* () { return; })().next().then(() => console.log("bare"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
