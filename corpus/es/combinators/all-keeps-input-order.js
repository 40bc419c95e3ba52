/*---
description: Promise.all lists values in input order, whatever order they arrive in.
spec: https://tc39.es/ecma262/#sec-performpromiseall
host: es
goal: script
allowed:
  - [fast, slow, sf]
forbidden:
  - order: [fast, slow, fs]
    because: Each value is stored at its input's index.
---*/
const slow = Promise.resolve().then().then(() => { console.log("slow"); return "s"; });
const fast = Promise.resolve().then(() => { console.log("fast"); return "f"; });
Promise.all([slow, fast]).then((values) => console.log(values.join("")));
