/*---
description: Promise.all rejects at the first rejection while the other inputs carry on.
spec: https://tc39.es/ecma262/#sec-performpromiseall
host: es
goal: script
allowed:
  - [rejected, slow]
forbidden:
  - order: [slow, rejected]
    because: It does not wait for the rest.
  - order: [rejected]
    because: A promise cannot be cancelled.
---*/
const slow = Promise.resolve().then().then().then(() => console.log("slow"));
Promise.all([slow, Promise.reject()]).catch(() => console.log("rejected"));
