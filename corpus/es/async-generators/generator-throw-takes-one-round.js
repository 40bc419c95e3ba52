/*---
description: A next that reaches a throw is rejected when it returns.
spec: https://tc39.es/ecma262/#sec-asyncgeneratorcompletestep
host: es
goal: script
allowed:
  - [rejected, t1, t2]
forbidden:
  - order: [t1, rejected, t2]
    because: A throw awaits nothing.
---*/
(async function* () { throw new Error("x"); })().next().catch(() => console.log("rejected"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
