/*---
description: Returning a thenable from an async function costs one extra job.
spec: https://tc39.es/ecma262/#sec-asyncblockstart
host: es
goal: script
allowed:
  - [t1, done, t2]
forbidden:
  - order: [done, t1, t2]
    because: The thenable is adopted by a job.
---*/
(async () => ({ then(go) { go(); } }))().then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
