/*---
description: In Node, Promise.try resolves a new promise with the one that its function returns.
spec: https://tc39.es/ecma262/#sec-promise.try
host: node
goal: commonjs
allowed:
  - [t1, t2, done, t3]
forbidden:
  - order: [done, t1, t2, t3]
    because: Only engines newer than V8 14.6 hand back the returned promise itself.
---*/
Promise.try(() => Promise.resolve()).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
