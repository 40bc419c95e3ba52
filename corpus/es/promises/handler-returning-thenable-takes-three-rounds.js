/*---
description: A thenable returned from a handler delays the next link by one round.
spec: https://tc39.es/ecma262/#sec-newpromisereactionjob
host: es
goal: script
allowed:
  - [t1, t2, done, t3]
forbidden:
  - order: [t1, done, t2, t3]
    because: Its then is called from a job.
---*/
Promise.resolve().then(() => ({ then(go) { go(); } })).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
