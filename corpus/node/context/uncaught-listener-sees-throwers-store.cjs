/*---
format: 1
description: A listener for an uncaught exception runs in the store of the callback that threw.
host: node
since: 18
goal: commonjs
allowed:
  - [tick a, immediate b]
---*/
const storage = new (require("node:async_hooks").AsyncLocalStorage)();
process.on("uncaughtException", (thrown) => console.log(thrown, storage.getStore()));
storage.run("a", () => process.nextTick(() => { throw "tick"; }));
storage.run("b", () => setImmediate(() => { throw "immediate"; }));
