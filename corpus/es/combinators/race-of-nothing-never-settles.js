/*---
description: Promise.race of an empty list stays pending, and keeps nothing alive.
spec: https://tc39.es/ecma262/#sec-promise.race
host: es
goal: script
allowed:
  - [main]
forbidden:
  - order: [main, fulfilled]
    because: No input can settle it.
---*/
Promise.race([]).then(() => console.log("fulfilled"), () => console.log("rejected"));
console.log("main");
