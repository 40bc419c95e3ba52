/*---
description: A promise resolved with itself rejects with a TypeError in that same job.
spec: https://tc39.es/ecma262/#sec-promise-resolve-functions
host: es
goal: script
allowed:
  - [t1, TypeError, t2, t3, t4]
forbidden:
  - order: [t1, t2, t3, TypeError, t4]
    because: The cycle is detected before any job to adopt the promise is queued.
---*/
const promise = Promise.resolve().then(() => promise);
promise.catch((error) => console.log(error.name));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log("t" + i));
