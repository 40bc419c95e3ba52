/*---
description: Awaiting a settled native promise suspends for one job.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [done, t1, t2, t3]
forbidden:
  - order: [t1, t2, done, t3]
    because: Three rounds were the rule before ECMAScript 2020.
---*/
(async () => { await Promise.resolve(); console.log("done"); })();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
