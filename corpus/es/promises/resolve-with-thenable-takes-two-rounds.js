/*---
description: A thenable that calls back at once costs one extra job.
spec: https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
host: es
goal: script
allowed:
  - [t1, done, t2, t3]
forbidden:
  - order: [t1, t2, done, t3]
    because: Unlike a native promise, it needs no reaction job.
---*/
new Promise((resolve) => resolve({ then(go) { go(); } })).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
