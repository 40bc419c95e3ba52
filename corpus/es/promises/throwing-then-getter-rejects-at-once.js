/*---
description: A then getter that throws rejects the promise with no extra job.
spec: https://tc39.es/ecma262/#sec-promise-resolve-functions
host: es
goal: script
allowed:
  - [rejected, t1, t2]
forbidden:
  - order: [t1, rejected, t2]
    because: No job is queued to call a then that could not be read.
---*/
Promise.resolve({ get then() { throw new Error("x"); } }).catch(() => console.log("rejected"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
