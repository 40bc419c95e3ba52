/*---
description: The awaited call runs before the function suspends.
spec: https://tc39.es/ecma262/#sec-async-function-definitions-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [inner, main, outer]
forbidden:
  - order: [main, inner, outer]
    because: Suspension comes after the operand.
---*/
async function inner() { console.log("inner"); }
async function outer() { await inner(); console.log("outer"); }
outer();
console.log("main");
