/*---
description: A timer set by a beforeExit listener restarts the loop, and the event comes again.
spec: https://nodejs.org/api/process.html#event-beforeexit
host: node
goal: commonjs
allowed:
  - [before-exit-1, timeout, before-exit-2]
forbidden:
  - order: [before-exit-1, timeout]
    because: The event is emitted each time that the loop dies.
---*/
let calls = 0;
process.on("beforeExit", () => {
  console.log("before-exit-" + ++calls);
  if (calls === 1) setTimeout(() => console.log("timeout"), 1);
});
