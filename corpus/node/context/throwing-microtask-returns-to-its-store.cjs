/*---
format: 1
description: A microtask that was queued with a store is back in it when its error is reported.
host: node
since: 24
goal: commonjs
allowed:
  - [queued, undefined]
---*/
const storage = new (require("node:async_hooks").AsyncLocalStorage)();
process.once("uncaughtException", () => console.log(storage.getStore()));
storage.run("queued", queueMicrotask, () => {
  storage.enterWith("entered");
  throw new Error();
});
queueMicrotask(() => console.log(storage.getStore()));
