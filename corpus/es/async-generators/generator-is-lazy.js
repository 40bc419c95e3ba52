/*---
description: With no request waiting, the generator stays at its yield.
spec: https://tc39.es/ecma262/#sec-asyncgeneratoryield
host: es
goal: script
allowed:
  - [first]
forbidden:
  - order: [first, resumed]
    because: Only a request resumes it.
---*/
const iterator = (async function* () { yield 1; console.log("resumed"); })();
iterator.next().then(() => console.log("first"));
