/*---
format: 1
description: A store that a microtask enters before it throws does not pass to the next microtask.
host: node
since: 24
goal: commonjs
allowed:
  - [undefined]
---*/
const storage = new (require("node:async_hooks").AsyncLocalStorage)();
process.once("uncaughtException", () => {});
queueMicrotask(() => {
  storage.enterWith("thrower");
  throw new Error();
});
queueMicrotask(() => console.log(storage.getStore()));
