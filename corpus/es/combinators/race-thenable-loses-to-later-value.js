/*---
description: A thenable listed first loses Promise.race to a plain value.
spec: https://tc39.es/ecma262/#sec-performpromiserace
host: es
goal: script
allowed:
  - [plain]
forbidden:
  - order: [thenable]
    because: Wrapping the thenable takes a job.
---*/
Promise.race([{ then(go) { go("thenable"); } }, "plain"]).then((value) => console.log(value));
