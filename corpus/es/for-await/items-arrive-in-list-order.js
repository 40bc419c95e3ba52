/*---
description: for await takes promises in list order, not as they settle.
spec: https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation
host: es
goal: script
allowed:
  - [slow, fast]
forbidden:
  - order: [fast, slow]
    because: It waits for each item in turn.
---*/
const slow = Promise.resolve("slow").then().then().then();
(async () => {
  for await (const item of [slow, Promise.resolve("fast")]) console.log(item);
})();
