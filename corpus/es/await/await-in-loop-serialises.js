/*---
description: Awaiting in a loop starts each piece of work when the last has finished.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [start-a, end-a, start-b, end-b]
forbidden:
  - order: [start-a, start-b, end-a, end-b]
    because: The loop is suspended along with the function.
---*/
async function work(id) { console.log("start-" + id); await null; console.log("end-" + id); }
(async () => {
  for (const id of ["a", "b"]) await work(id);
})();
