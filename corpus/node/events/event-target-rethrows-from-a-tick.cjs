/*---
description: A listener's throw lets the other listeners run, and is raised later from a tick.
spec: https://nodejs.org/api/events.html#eventtarget-error-handling
host: node
goal: commonjs
allowed:
  - [second, main, earlier-tick, caught]
forbidden:
  - order: [caught, second, main, earlier-tick]
    because: A browser reports the error at once; Node does not.
---*/
process.on("uncaughtException", () => console.log("caught"));
const target = new EventTarget();
target.addEventListener("go", () => { throw new Error("x"); });
target.addEventListener("go", () => console.log("second"));
process.nextTick(() => console.log("earlier-tick"));
target.dispatchEvent(new Event("go"));
console.log("main");
