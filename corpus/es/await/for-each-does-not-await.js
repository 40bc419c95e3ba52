/*---
description: forEach drops the promises of an async callback.
spec: https://tc39.es/ecma262/#sec-array.prototype.foreach
host: es
goal: script
allowed:
  - [after-loop, a, b]
forbidden:
  - order: [a, b, after-loop]
    because: The await suspends the callback, not the function around the loop.
---*/
(async () => {
  ["a", "b"].forEach(async (id) => { await null; console.log(id); });
  console.log("after-loop");
})();
