/*---
format: 1
description: A store that was entered before disable does not come back after a later run.
host: node
since: 24
goal: commonjs
allowed:
  - [c undefined]
forbidden:
  - order: [c a]
    because: This is the deviation of deno 2.9.6.
---*/
const storage = new (require("async_hooks").AsyncLocalStorage)();
storage.enterWith("a");
storage.disable();
storage.run("b", () => {});
console.log("c", storage.getStore());
