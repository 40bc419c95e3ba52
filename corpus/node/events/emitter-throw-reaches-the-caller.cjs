/*---
description: A listener's throw comes out of emit, and skips the other listeners.
spec: https://nodejs.org/api/events.html#asynchronous-vs-synchronous
host: node
goal: commonjs
allowed:
  - [caught]
forbidden:
  - order: [second, caught]
    because: emit does not isolate its listeners.
---*/
const { EventEmitter } = require("events");
const bus = new EventEmitter();
bus.on("go", () => { throw new Error("x"); });
bus.on("go", () => console.log("second"));
try { bus.emit("go"); } catch (error) { console.log("caught"); }
