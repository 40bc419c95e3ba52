/*---
description: A generator's yield returns to its caller and lets no job run.
spec: https://tc39.es/ecma262/#sec-generatoryield
host: es
goal: script
allowed:
  - [between, resumed, job]
forbidden:
  - order: [job, between, resumed]
    because: The caller is still on the stack.
---*/
function* steps() {
  queueMicrotask(() => console.log("job"));
  yield;
  console.log("resumed");
}
const iterator = steps();
iterator.next();
console.log("between");
iterator.next();
