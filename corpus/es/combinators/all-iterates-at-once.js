/*---
description: Promise.all consumes its iterable before it returns.
spec: https://tc39.es/ecma262/#sec-performpromiseall
host: es
goal: script
allowed:
  - [first, second, main, done]
forbidden:
  - order: [first, main, second, done]
    because: It does not wait for one input before taking the next.
---*/
function* inputs() { console.log("first"); yield 1; console.log("second"); yield 2; }
Promise.all(inputs()).then(() => console.log("done"));
console.log("main");
