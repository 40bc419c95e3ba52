/*---
format: 1
description: What a for loop's head declares with await using is disposed of once, when the loop ends.
host: node
since: 24
goal: commonjs
allowed:
  - [round, round, disposed]
---*/
const resource = { [Symbol.asyncDispose]: () => console.log("disposed") };
(async () => {
  let rounds = 0;
  for (await using held = resource; rounds++ < 2; ) {
    (() => console.log("round"))();
  }
})();
