/*---
description: Promise.all over settled inputs settles in the second round, however many there are.
spec: https://tc39.es/ecma262/#sec-performpromiseall
host: es
goal: script
allowed:
  - [t1, done, t2, t3, t4]
forbidden:
  - order: [t1, t2, t3, done, t4]
    because: The reactions of all inputs are queued side by side.
---*/
Promise.all([Promise.resolve(), "v", Promise.resolve()]).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log("t" + i));
