/*---
description: Promise.resolve hands back a native promise unwrapped, at no cost in jobs.
spec: https://tc39.es/ecma262/#sec-promise-resolve
host: es
goal: script
allowed:
  - [done, t1, t2, t3]
forbidden:
  - order: [t1, t2, done, t3]
    because: It is not short for new Promise((resolve) => resolve(p)).
---*/
Promise.resolve(Promise.resolve()).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
