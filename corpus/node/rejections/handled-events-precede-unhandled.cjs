/*---
description: In one report, rejectionHandled comes before unhandledRejection.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/promises.js
host: node
goal: commonjs
allowed:
  - [unhandled-old, handled-old, unhandled-new]
forbidden:
  - order: [unhandled-old, unhandled-new, handled-old]
    because: The two kinds are kept in separate lists.
---*/
process.on("unhandledRejection", (id) => console.log("unhandled-" + id));
process.on("rejectionHandled", () => console.log("handled-old"));
const old = Promise.reject("old");
setImmediate(() => {
  Promise.reject("new");
  old.catch(() => {});
});
