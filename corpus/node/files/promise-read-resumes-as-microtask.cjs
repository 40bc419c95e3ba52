/*---
description: Code after an awaited read runs in a microtask of the poll phase.
spec: https://nodejs.org/api/fs.html#fspromisesreadfilepath-options
host: node
goal: commonjs
allowed:
  - [job, tick, imm, timeout]
forbidden:
  - order: [tick, job, imm, timeout]
    because: That is the order after the callback form.
---*/
(async () => {
  await require("fs").promises.readFile(__filename);
  setTimeout(() => console.log("timeout"), 0);
  setImmediate(() => console.log("imm"));
  process.nextTick(() => console.log("tick"));
  queueMicrotask(() => console.log("job"));
})();
