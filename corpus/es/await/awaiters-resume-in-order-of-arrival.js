/*---
description: Functions that await one promise resume in the order in which they reached it.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [called-second, called-first]
forbidden:
  - order: [called-first, called-second]
    because: The first function reached the gate a round later.
---*/
let open;
const gate = new Promise((resolve) => { open = resolve; });
(async () => { await null; await gate; console.log("called-first"); })();
(async () => { await gate; console.log("called-second"); })();
queueMicrotask(open);
