/*---
format: 1
description: An error reaches the listeners that an errorMonitor removes, if that leaves the emitter
  with none.
spec: https://nodejs.org/api/events.html#eventserrormonitor
host: node
goal: commonjs
allowed:
  - [heard after removeAllListeners, heard after off]
---*/
const events = require("events");
for (const forget of ["removeAllListeners", "off"]) {
  const emitter = new events.EventEmitter();
  const listener = () => console.log("heard after", forget);
  emitter.once(events.errorMonitor, () => (forget === "off" ? emitter.off("error", listener) : emitter.removeAllListeners()));
  emitter.on("error", listener);
  emitter.emit("error", "failure");
}
