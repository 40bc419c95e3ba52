/*---
description: yield awaits its operand, even a plain value.
spec: https://tc39.es/ecma262/#sec-yield
host: es
goal: script
allowed:
  - [t1, done, t2]
forbidden:
  - order: [done, t1, t2]
    because: The request is settled only after that await.
---*/
(async function* () { yield "v"; })().next().then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
