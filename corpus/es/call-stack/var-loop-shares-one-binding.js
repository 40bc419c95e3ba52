/*---
description: Callbacks queued in a loop share a var, but each has its own let.
spec: https://tc39.es/ecma262/#sec-createperiterationenvironment
host: es
goal: script
allowed:
  - [var-2, var-2, let-0, let-1]
forbidden:
  - order: [var-0, var-1, let-0, let-1]
    because: The loop has ended before the first job reads the var.
---*/
for (var i = 0; i < 2; i++) queueMicrotask(() => console.log("var-" + i));
for (let k = 0; k < 2; k++) queueMicrotask(() => console.log("let-" + k));
