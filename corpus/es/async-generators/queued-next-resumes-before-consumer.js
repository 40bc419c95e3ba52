/*---
description: >-
  With a request waiting, the generator runs past a yield before the consumer sees its value.
spec: https://tc39.es/ecma262/#sec-asyncgeneratoryield
host: es
goal: script
allowed:
  - [resumed, first]
forbidden:
  - order: [first, resumed]
    because: It does not suspend while its queue has a request.
---*/
const iterator = (async function* () { yield 1; console.log("resumed"); })();
iterator.next().then(() => console.log("first"));
iterator.next();
