/*---
description: Each thenable in a nest is unwrapped by a job of its own.
spec: https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
host: es
goal: script
allowed:
  - [t1, t2, t3, done, t4]
forbidden:
  - order: [t1, done, t2, t3, t4]
    because: Unwrapping is not a loop inside one job.
---*/
const wrap = (value) => ({ then(go) { go(value); } });
Promise.resolve(wrap(wrap(wrap("v")))).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log("t" + i));
