/*---
description: Promise.all reports a bad argument by rejecting, not by throwing.
spec: https://tc39.es/ecma262/#sec-promise.all
host: es
goal: script
allowed:
  - [main, rejected]
forbidden:
  - order: [threw, main]
    because: Errors of iteration reject the result.
---*/
try {
  Promise.all(1).catch(() => console.log("rejected"));
} catch (error) { console.log("threw"); }
console.log("main");
