/*---
description: An async generator may call its own next, where a sync one throws.
spec: https://tc39.es/ecma262/#sec-asyncgeneratorenqueue
host: es
goal: script
allowed:
  - [outer, inner]
forbidden:
  - order: [rejected, outer]
    because: The request joins the queue.
---*/
const iterator = (async function* () {
  iterator.next().then(() => console.log("inner"), () => console.log("rejected"));
  yield;
})();
iterator.next().then(() => console.log("outer"));
