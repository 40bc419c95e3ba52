/*---
format: 1
description: 'Found by fuzzing node 26.15.1 (wrong value: throw, module, top-level-await, uncaught-exception,
  async-context, context-entry).'
host: node
since: 24
goal: module
allowed:
  - [b undefined]
---*/
import { AsyncLocalStorage } from "node:async_hooks"; const storage = new AsyncLocalStorage();
storage.enterWith("a");
process.once("uncaughtException", () => console.log("b", storage.getStore()));
await 1;
throw "c";
