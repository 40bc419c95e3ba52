/*---
description: An async function that returns a value hands back a fulfilled promise.
spec: https://tc39.es/ecma262/#sec-asyncblockstart
host: es
goal: script
allowed:
  - [done, t1, t2]
forbidden:
  - order: [t1, done, t2]
    because: return does not await in a plain async function.
---*/
(async () => "v")().then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
