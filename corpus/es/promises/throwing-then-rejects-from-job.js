/*---
description: A then method that throws rejects the promise from the job that called it.
spec: https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
host: es
goal: script
allowed:
  - [t1, rejected, t2]
forbidden:
  - order: [rejected, t1, t2]
    because: The method is not called until the first round.
---*/
Promise.resolve({ then() { throw new Error("x"); } }).catch(() => console.log("rejected"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
