/*---
description: Returning an Error from a handler is not throwing it.
spec: https://tc39.es/ecma262/#sec-newpromisereactionjob
host: es
goal: script
allowed:
  - [fulfilled]
forbidden:
  - order: [rejected]
    because: An Error is a value like any other.
---*/
Promise.resolve().then(() => new Error("x")).then(() => console.log("fulfilled"), () => console.log("rejected"));
