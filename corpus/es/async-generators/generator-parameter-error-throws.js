/*---
description: Unlike an async function, an async generator throws parameter errors synchronously.
spec: https://tc39.es/ecma262/#sec-runtime-semantics-evaluateasyncgeneratorbody
host: es
goal: script
allowed:
  - [threw, main]
forbidden:
  - order: [main, rejected]
    because: No promise exists yet to reject.
---*/
async function* source({ field }) {}
try { source(null).next().catch(() => console.log("rejected")); } catch (error) { console.log("threw"); }
console.log("main");
