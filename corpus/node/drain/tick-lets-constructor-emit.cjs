/*---
description: An event emitted from a tick reaches a listener added after the constructor returns.
spec: https://nodejs.org/api/process.html#processnexttickcallback-args
host: node
goal: commonjs
allowed:
  - [deferred]
forbidden:
  - order: [direct, deferred]
    because: An event with no listener is dropped.
---*/
const { EventEmitter } = require("events");
class Source extends EventEmitter {
  constructor() {
    super();
    this.emit("ready", "direct");
    process.nextTick(() => this.emit("ready", "deferred"));
  }
}
new Source().on("ready", (how) => console.log(how));
