/*---
description: A rejection wins Promise.race like a value.
spec: https://tc39.es/ecma262/#sec-performpromiserace
host: es
goal: script
allowed:
  - [rejected]
forbidden:
  - order: [fulfilled]
    because: It is Promise.any that skips rejections.
---*/
Promise.race([Promise.reject(), Promise.resolve()]).then(() => console.log("fulfilled"), () => console.log("rejected"));
