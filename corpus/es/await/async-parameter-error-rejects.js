/*---
description: An error in an async function's parameters also becomes a rejection.
spec: https://tc39.es/ecma262/#sec-runtime-semantics-evaluateasyncfunctionbody
host: es
goal: script
allowed:
  - [main, rejected]
forbidden:
  - order: [threw, main]
    because: The promise exists before the parameters are bound.
---*/
async function take({ field }) {}
try { take(null).catch(() => console.log("rejected")); } catch (error) { console.log("threw"); }
console.log("main");
