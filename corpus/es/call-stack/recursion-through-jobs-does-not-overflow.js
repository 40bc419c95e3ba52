/*---
description: Each job starts on an empty stack, so recursion through jobs has no depth limit.
spec: https://tc39.es/ecma262/#sec-jobs
host: es
goal: script
allowed:
  - [done]
forbidden:
  - order: [overflow]
    because: No frame of one step is left when the next starts.
---*/
function count(n) {
  if (n === 0) console.log("done");
  else Promise.resolve(n - 1).then(count).catch(() => console.log("overflow"));
}
count(20000);
