/*---
description: An event emitted by a listener is handled before the outer event's next listener.
spec: https://nodejs.org/api/events.html#asynchronous-vs-synchronous
host: node
goal: commonjs
allowed:
  - [outer-1, inner, outer-2]
forbidden:
  - order: [outer-1, outer-2, inner]
    because: Events are not queued.
---*/
const { EventEmitter } = require("events");
const bus = new EventEmitter();
bus.on("inner", () => console.log("inner"));
bus.on("outer", () => { console.log("outer-1"); bus.emit("inner"); });
bus.on("outer", () => console.log("outer-2"));
bus.emit("outer");
