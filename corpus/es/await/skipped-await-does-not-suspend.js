/*---
description: >-
  An await that is not evaluated does not suspend, so an async function can finish synchronously.
spec: https://tc39.es/ecma262/#sec-binary-logical-operators-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [cached, main, fetched]
forbidden:
  - order: [main, fetched, cached]
    because: Only an await that runs yields.
---*/
async function load(cached) { console.log(cached || (await "fetched")); }
load(null);
load("cached");
console.log("main");
