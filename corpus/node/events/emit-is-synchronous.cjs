/*---
description: emit calls its listeners in order before it returns, with no drain between them.
spec: https://nodejs.org/api/events.html#asynchronous-vs-synchronous
host: node
goal: commonjs
allowed:
  - [first, second, main, tick]
forbidden:
  - order: [main, first, tick, second]
    because: An EventEmitter has nothing to do with the event loop.
---*/
const { EventEmitter } = require("events");
const bus = new EventEmitter();
bus.on("go", () => { console.log("first"); process.nextTick(() => console.log("tick")); });
bus.on("go", () => console.log("second"));
bus.emit("go");
console.log("main");
