/*---
description: Set from an I/O callback, an immediate always beats a zero timer.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [imm, timeout]
forbidden:
  - order: [timeout, imm]
    because: The check phase follows the poll phase directly.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
require("fs").readFile(__filename, () => {
  setTimeout(() => console.log("timeout"), 0);
  setImmediate(() => console.log("imm"));
  spin(3);
});
