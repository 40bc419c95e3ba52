/*---
description: Array.fromAsync takes the next item only when the last has settled.
spec: https://tc39.es/ecma262/#sec-array.fromasync
host: es
goal: script
allowed:
  - [first, main, settled, second, done]
forbidden:
  - order: [first, second, main, settled, done]
    because: It is Promise.all that takes all items at once.
---*/
function* inputs() {
  console.log("first");
  yield Promise.resolve().then(() => console.log("settled"));
  console.log("second");
}
Array.fromAsync(inputs()).then(() => console.log("done"));
console.log("main");
