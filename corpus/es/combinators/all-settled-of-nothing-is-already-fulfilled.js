/*---
description: Promise.allSettled of an empty list is fulfilled when it returns.
spec: https://tc39.es/ecma262/#sec-performpromiseallsettled
host: es
goal: script
allowed:
  - [done, t1, t2]
forbidden:
  - order: [t1, done, t2]
    because: There is no reaction to wait for.
---*/
Promise.allSettled([]).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
