/*---
description: A promise resolved with a pending one ignores reject, though it is still pending.
spec: https://tc39.es/ecma262/#sec-promise-resolve-functions
host: es
goal: script
allowed:
  - [open, fulfilled]
forbidden:
  - order: [rejected, open]
    because: Resolving locks the promise to the inner one.
---*/
let open;
const inner = new Promise((resolve) => { open = resolve; });
new Promise((resolve, reject) => { resolve(inner); reject(); }).then(() => console.log("fulfilled"), () => console.log("rejected"));
queueMicrotask(() => { console.log("open"); open(); });
