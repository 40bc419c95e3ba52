/*---
format: 1
description: In V8, a store that a microtask enters before it throws passes to the next microtask.
host: node
since: 24
goal: commonjs
allowed:
  - [thrower]
---*/
const storage = new (require("node:async_hooks").AsyncLocalStorage)();
process.once("uncaughtException", () => {});
queueMicrotask(() => {
  storage.enterWith("thrower");
  throw new Error();
});
queueMicrotask(() => console.log(storage.getStore()));
