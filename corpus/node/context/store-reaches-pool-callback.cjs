/*---
format: 1
description: The callback of work for the thread pool runs in the store of the call, and what
  follows it in none.
host: node
since: 18
goal: commonjs
allowed:
  - [stat caller, exit undefined]
---*/
const storage = new (require("node:async_hooks").AsyncLocalStorage)();
storage.run("caller", () => require("node:fs").stat(__filename, () => console.log("stat", storage.getStore())));
process.on("exit", () => console.log("exit", storage.getStore()));
