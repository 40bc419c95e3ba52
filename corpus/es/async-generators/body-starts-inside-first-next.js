/*---
description: An async generator's body starts synchronously in the first next, not in the call.
spec: https://tc39.es/ecma262/#sec-asyncgenerator-prototype-next
host: es
goal: script
allowed:
  - [created, body, main]
forbidden:
  - order: [created, main, body]
    because: next resumes a suspended generator at once.
---*/
async function* source() { console.log("body"); }
const iterator = source();
console.log("created");
iterator.next();
console.log("main");
