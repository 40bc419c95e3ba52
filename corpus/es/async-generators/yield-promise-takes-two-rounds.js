/*---
description: Yielding a settled promise delivers its value as fast as yielding the value.
spec: https://tc39.es/ecma262/#sec-yield
host: es
goal: script
allowed:
  - [t1, value, t2, t3, t4]
forbidden:
  - order: [t1, t2, t3, value, t4]
    because: The await in yield reuses a native promise.
---*/
(async function* () { yield Promise.resolve("value"); })().next().then((r) => console.log(r.value));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log("t" + i));
