/*---
format: 1
description: The loader has jobs after a module succeeds, and one of them takes the store that
  a throwing microtask leaves.
host: node
goal: module
allowed:
  - [undefined]
---*/
import { AsyncLocalStorage } from "node:async_hooks";
const storage = new AsyncLocalStorage();
process.once("uncaughtException", () => {});
const after = (jobs, callback) => queueMicrotask(jobs ? () => after(jobs - 1, callback) : callback);
await 0;
after(4, () => console.log(storage.getStore()));
storage.run("thrower", after, 3, () => {
  throw new Error();
});
