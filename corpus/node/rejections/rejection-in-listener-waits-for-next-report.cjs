/*---
description: >-
  A rejection made by the listener is reported after another round of ticks and microtasks.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/promises.js
host: node
goal: commonjs
allowed:
  - [first, job, second]
forbidden:
  - order: [first, second, job]
    because: The set is fixed before the first event.
---*/
process.on("unhandledRejection", (id) => {
  console.log(id);
  if (id !== "first") return;
  Promise.reject("second");
  queueMicrotask(() => console.log("job"));
});
Promise.reject("first");
