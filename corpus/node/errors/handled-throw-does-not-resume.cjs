/*---
description: The listener runs after the stack has unwound, and the thrower does not go on.
spec: https://nodejs.org/api/process.html#event-uncaughtexception
host: node
goal: commonjs
allowed:
  - [finally, uncaughtException]
forbidden:
  - order: [finally, uncaughtException, after]
    because: Handling the event is not catching the error.
---*/
process.on("uncaughtException", (error, origin) => console.log(origin));
try { throw new Error("x"); } finally { console.log("finally"); }
console.log("after");
