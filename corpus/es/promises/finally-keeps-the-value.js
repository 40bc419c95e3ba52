/*---
description: A finally callback gets no argument and cannot replace the value.
spec: https://tc39.es/ecma262/#sec-promise.prototype.finally
host: es
goal: script
allowed:
  - [args-0, kept]
forbidden:
  - order: [args-0, replaced]
    because: Only a throw or a rejection overrides the result.
---*/
Promise.resolve("kept")
  .finally((...args) => { console.log("args-" + args.length); return "replaced"; })
  .then((value) => console.log(value));
