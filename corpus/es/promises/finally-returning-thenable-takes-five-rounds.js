/*---
description: >-
  A thenable returned from a finally callback adds a round that a native promise does not.
spec: https://tc39.es/ecma262/#sec-promise.prototype.finally
host: es
goal: script
allowed:
  - [t1, t2, t3, t4, done, t5]
forbidden:
  - order: [t1, t2, t3, done, t4, t5]
    because: The thenable is first wrapped in a promise.
---*/
Promise.resolve().finally(() => ({ then(go) { go(); } })).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 5; i++) ruler = ruler.then(() => console.log("t" + i));
