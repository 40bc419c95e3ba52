/*---
description: A throw runs each finally block from the inside out before any job.
spec: https://tc39.es/ecma262/#sec-try-statement-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [inner-finally, outer-finally, caught, job]
forbidden:
  - order: [inner-finally, outer-finally, job, caught]
    because: The stack is not empty until the script ends.
---*/
function inner() {
  try { queueMicrotask(() => console.log("job")); throw new Error("x"); } finally { console.log("inner-finally"); }
}
function outer() {
  try { inner(); } finally { console.log("outer-finally"); }
}
try { outer(); } catch (error) { console.log("caught"); }
