/*---
description: An await in an argument list suspends between the arguments.
spec: https://tc39.es/ecma262/#sec-runtime-semantics-argumentlistevaluation
host: es
goal: script
allowed:
  - [left, main, right]
forbidden:
  - order: [main, left, right]
    because: The await is not hoisted to the start of the statement.
---*/
(async () => { Array.of(console.log("left"), await null, console.log("right")); })();
console.log("main");
