/*---
description: A finally block does not wait for a promise that the try block returns.
spec: https://tc39.es/ecma262/#sec-try-statement-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [release, work, done]
forbidden:
  - order: [work, release, done]
    because: Only return await keeps the function inside the try block.
---*/
async function use() {
  try { return Promise.resolve().then(() => console.log("work")); } finally { console.log("release"); }
}
use().then(() => console.log("done"));
