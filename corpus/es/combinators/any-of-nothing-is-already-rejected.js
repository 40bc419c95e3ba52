/*---
description: Promise.any of an empty list is rejected when it returns.
spec: https://tc39.es/ecma262/#sec-performpromiseany
host: es
goal: script
allowed:
  - [rejected, t1, t2]
forbidden:
  - order: [t1, rejected, t2]
    because: There is no reaction to wait for.
---*/
Promise.any([]).catch(() => console.log("rejected"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
