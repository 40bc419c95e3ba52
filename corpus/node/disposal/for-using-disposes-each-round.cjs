/*---
format: 1
description: In V8, a for loop that holds a function disposes of its head's resource after each round too.
host: node
since: 24
goal: commonjs
allowed:
  - [round, disposed, round, disposed, disposed, disposed]
---*/
const resource = { [Symbol.dispose]: () => console.log("disposed") };
let rounds = 0;
for (using held = resource; rounds++ < 2; ) {
  (() => console.log("round"))();
}
