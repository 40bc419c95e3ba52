/*---
description: Runaway recursion throws a RangeError that the program can catch.
spec: https://tc39.es/ecma262/#sec-execution-contexts
host: es
goal: script
allowed:
  - [RangeError, after]
forbidden:
  - order: []
    exit_code: 1
    because: The overflow is an ordinary exception, not a crash.
---*/
function dive() { dive(); }
try { dive(); } catch (error) { console.log(error.name); }
console.log("after");
