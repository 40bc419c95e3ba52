/*---
description: Rejecting with a promise rejects at once, with the promise as the reason.
spec: https://tc39.es/ecma262/#sec-promise-reject-functions
host: es
goal: script
allowed:
  - [rejected, t1, t2, t3]
forbidden:
  - order: [t1, t2, rejected, t3]
    because: Only resolve adopts a promise.
---*/
Promise.reject(Promise.resolve()).catch(() => console.log("rejected"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
