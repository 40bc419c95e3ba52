/*---
description: An unreferenced timer set by a beforeExit listener never runs, even when overdue.
spec: https://github.com/nodejs/node/blob/v26.x/src/api/embed_helpers.cc
host: node
goal: commonjs
allowed:
  - [before-exit]
forbidden:
  - order: [before-exit, timeout]
    because: A dead loop is not entered again.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
process.on("beforeExit", () => {
  console.log("before-exit");
  setTimeout(() => console.log("timeout"), 1).unref();
  spin(3);
});
