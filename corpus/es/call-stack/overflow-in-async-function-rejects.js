/*---
description: An overflow inside an async function rejects its promise.
spec: https://tc39.es/ecma262/#sec-asyncblockstart
host: es
goal: script
allowed:
  - [main, RangeError]
forbidden:
  - order: [RangeError, main]
    because: The caller gets a rejected promise, whose handler is a job.
---*/
function dive() { dive(); }
async function start() { dive(); }
start().catch((error) => console.log(error.name));
console.log("main");
