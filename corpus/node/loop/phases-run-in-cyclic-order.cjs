/*---
description: From a timer, the loop goes through poll, check and close before timers again.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [poll, check, close, timers]
forbidden:
  - order: [timers, check, poll, close]
    because: Phases, not the order of the calls, decide.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => { console.log("poll"); port2.close(); };
port2.addEventListener("close", () => console.log("close"));
setTimeout(() => {
  setTimeout(() => console.log("timers"), 1);
  setImmediate(() => console.log("check"));
  port1.postMessage(null);
  spin(3);
}, 1);
