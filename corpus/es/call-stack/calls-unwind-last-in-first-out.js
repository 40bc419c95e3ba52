/*---
description: A caller continues only when its callee has returned.
spec: https://tc39.es/ecma262/#sec-execution-contexts
host: es
goal: script
allowed:
  - [outer-in, middle-in, inner, middle-out, outer-out]
forbidden:
  - order: [outer-in, outer-out, middle-in, middle-out, inner]
    because: A call runs at once; it is not queued.
---*/
function inner() { console.log("inner"); }
function middle() { console.log("middle-in"); inner(); console.log("middle-out"); }
function outer() { console.log("outer-in"); middle(); console.log("outer-out"); }
outer();
