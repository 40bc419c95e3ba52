/*---
description: A throw before the first await rejects the promise and does not reach the caller.
spec: https://tc39.es/ecma262/#sec-asyncblockstart
host: es
goal: script
allowed:
  - [main, rejected]
forbidden:
  - order: [threw, main]
    because: An async function never throws synchronously.
---*/
async function fail() { throw new Error("x"); }
try { fail().catch(() => console.log("rejected")); } catch (error) { console.log("threw"); }
console.log("main");
