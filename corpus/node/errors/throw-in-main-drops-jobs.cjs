/*---
description: A throw from the script ends the process with nothing drained.
spec: https://nodejs.org/api/process.html#event-uncaughtexception
host: node
goal: commonjs
allowed:
  - order: [main]
    exit_code: 1
forbidden:
  - order: [main, tick, job]
    exit_code: 1
    because: That is what a browser does with its microtasks; Node exits first.
---*/
process.nextTick(() => console.log("tick"));
Promise.resolve().then(() => console.log("job"));
console.log("main");
throw new Error("x");
