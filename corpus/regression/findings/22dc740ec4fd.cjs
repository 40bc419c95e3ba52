/*---
format: 1
description: 'Found by fuzzing node 26.15.1 (wrong value: throw, reject, immediate, uncaught-exception,
  rejection-events, async-context, context-entry).'
host: node
since: 24
goal: commonjs
allowed:
  - [c undefined]
---*/
const storage = new (require("async_hooks").AsyncLocalStorage)();
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  storage.enterWith("a");
});
setImmediate(() => { throw "b"; });
process.once("rejectionHandled", () => console.log("c", storage.getStore()));
const k1 = Promise.reject("d");
setImmediate(() => k1.catch(() => {}));
