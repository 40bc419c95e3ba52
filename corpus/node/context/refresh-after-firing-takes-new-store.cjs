/*---
format: 1
description: A timer that is refreshed after it has fired takes the store of the code that refreshes
  it.
host: node
since: 18
goal: commonjs
allowed:
  - [first, second]
---*/
const storage = new (require("node:async_hooks").AsyncLocalStorage)();
let fired = 0;
const timer = storage.run("first", () => setTimeout(() => {
  console.log(storage.getStore());
  if (++fired === 1) setImmediate(() => storage.run("second", () => timer.refresh()));
}));
