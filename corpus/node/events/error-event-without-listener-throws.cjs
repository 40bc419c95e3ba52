/*---
description: Emitting error with no listener throws at once.
spec: https://nodejs.org/api/events.html#error-events
host: node
goal: commonjs
allowed:
  - order: [main]
    exit_code: 1
forbidden:
  - order: [main, after, tick]
    because: error is the one event that is not dropped.
---*/
const { EventEmitter } = require("events");
process.nextTick(() => console.log("tick"));
console.log("main");
new EventEmitter().emit("error", new Error("x"));
console.log("after");
