/*---
description: Work started before it is awaited overlaps.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [start-a, start-b, end-a, end-b, done]
forbidden:
  - order: [start-a, end-a, start-b, end-b, done]
    because: map calls both before anything is awaited.
---*/
async function work(id) { console.log("start-" + id); await null; console.log("end-" + id); }
(async () => { await Promise.all(["a", "b"].map(work)); console.log("done"); })();
