/*---
description: The link after a handler that returns a value runs in the next round.
spec: https://tc39.es/ecma262/#sec-newpromisereactionjob
host: es
goal: script
allowed:
  - [t1, done, t2]
forbidden:
  - order: [done, t1, t2]
    because: Each link is a job.
---*/
Promise.resolve().then(() => "v").then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
