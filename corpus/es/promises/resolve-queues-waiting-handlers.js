/*---
description: Resolving queues the handlers that were waiting; it does not call them.
spec: https://tc39.es/ecma262/#sec-triggerpromisereactions
host: es
goal: script
allowed:
  - [main, earlier, then]
forbidden:
  - order: [main, then, earlier]
    because: The job is queued by resolve, not by then.
---*/
let open;
new Promise((resolve) => { open = resolve; }).then(() => console.log("then"));
queueMicrotask(() => console.log("earlier"));
open();
console.log("main");
