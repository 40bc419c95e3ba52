/*---
description: A value takes one job to pass a catch.
spec: https://tc39.es/ecma262/#sec-newpromisereactionjob
host: es
goal: script
allowed:
  - [t1, done, t2]
forbidden:
  - order: [done, t1, t2]
    because: A link with no matching handler is not skipped.
---*/
Promise.resolve().catch(() => console.log("caught")).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
