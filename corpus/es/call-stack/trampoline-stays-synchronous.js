/*---
description: A trampoline avoids deep recursion without giving jobs a turn.
spec: https://tc39.es/ecma262/#sec-execution-contexts
host: es
goal: script
allowed:
  - [done, job]
forbidden:
  - order: [job, done]
    because: The script's own frame stays on the stack between bounces.
---*/
const step = (n) => (n === 0 ? null : () => step(n - 1));
queueMicrotask(() => console.log("job"));
let next = step(20000);
while (next) next = next();
console.log("done");
