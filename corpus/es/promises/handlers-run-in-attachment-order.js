/*---
description: The handlers of one promise are queued together, ahead of anything chained to them.
spec: https://tc39.es/ecma262/#sec-triggerpromisereactions
host: es
goal: script
allowed:
  - [a, b, after-a]
forbidden:
  - order: [a, after-a, b]
    because: The second link is queued only when the first has run.
---*/
let open;
const promise = new Promise((resolve) => { open = resolve; });
promise.then(() => console.log("a")).then(() => console.log("after-a"));
promise.then(() => console.log("b"));
open();
