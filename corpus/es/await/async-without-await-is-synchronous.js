/*---
description: Marking a function async moves none of its work off the caller's turn.
spec: https://tc39.es/ecma262/#sec-asyncblockstart
host: es
goal: script
allowed:
  - [work-1, work-2, main, done]
forbidden:
  - order: [main, work-1, work-2, done]
    because: Only the result is delivered later.
---*/
async function work() {
  for (let i = 1; i <= 2; i++) console.log("work-" + i);
}
work().then(() => console.log("done"));
console.log("main");
