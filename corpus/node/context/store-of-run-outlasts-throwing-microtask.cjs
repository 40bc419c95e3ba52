/*---
format: 1
description: In V8, the store of a microtask that throws passes to the next one, if that has none.
host: node
since: 24
goal: commonjs
allowed:
  - [thrower]
---*/
const storage = new (require("node:async_hooks").AsyncLocalStorage)();
process.once("uncaughtException", () => {});
process.nextTick(() => queueMicrotask(() => console.log(storage.getStore())));
storage.run("thrower", queueMicrotask, () => {
  throw new Error();
});
