/*---
description: Listeners removed or added during an emit take effect from the next one.
spec: https://nodejs.org/api/events.html#emitterremovelistenereventname-listener
host: node
goal: commonjs
allowed:
  - [removed, between, added]
forbidden:
  - order: [between, added]
    because: That is what an EventTarget does.
---*/
const { EventEmitter } = require("events");
const bus = new EventEmitter();
const removed = () => console.log("removed");
bus.once("go", () => { bus.off("go", removed); bus.on("go", () => console.log("added")); });
bus.on("go", removed);
bus.emit("go");
console.log("between");
bus.emit("go");
