/*---
description: >-
  events.once is an async function that returns a promise, so its result lags behind the event.
spec: https://nodejs.org/api/events.html#eventsonceemitter-name-options
host: node
goal: commonjs
allowed:
  - [t1, t2, done, t3]
forbidden:
  - order: [done, t1, t2, t3]
    because: The inner promise has to be adopted first.
---*/
const { EventEmitter, once } = require("events");
const bus = new EventEmitter();
once(bus, "go").then(() => console.log("done"));
bus.emit("go");
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
