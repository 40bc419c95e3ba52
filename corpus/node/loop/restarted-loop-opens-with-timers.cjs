/*---
description: A restarted loop begins with a timers pass, like the first.
spec: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
host: node
goal: commonjs
allowed:
  - [timeout, imm]
forbidden:
  - order: [imm, timeout]
    because: Each run of the loop has a leading timers pass.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
process.once("beforeExit", () => {
  setImmediate(() => console.log("imm"));
  setTimeout(() => console.log("timeout"), 1);
  spin(3);
});
