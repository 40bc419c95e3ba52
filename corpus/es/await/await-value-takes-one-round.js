/*---
description: Awaiting a plain value suspends for one job.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [done, t1, t2]
forbidden:
  - order: [t1, done, t2]
    because: Wrapping a plain value in a promise costs no job.
---*/
(async () => { await "v"; console.log("done"); })();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
