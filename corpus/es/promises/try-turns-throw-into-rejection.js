/*---
description: A throw inside Promise.try becomes a rejection.
spec: https://tc39.es/ecma262/#sec-promise.try
host: es
goal: script
allowed:
  - [main, rejected]
forbidden:
  - order: [threw, main]
    because: The call is made inside a try of its own.
---*/
try {
  Promise.try(() => { throw new Error("x"); }).catch(() => console.log("rejected"));
} catch (error) { console.log("threw"); }
console.log("main");
