/*---
description: >-
  Leaving a loop over an array awaits once more, though an array iterator has no return method.
spec: https://tc39.es/ecma262/#sec-%asyncfromsynciteratorprototype%.return
host: es
goal: script
allowed:
  - [t1, t2, left, t3]
forbidden:
  - order: [t1, left, t2, t3]
    because: The wrapper around the sync iterator has a return method.
---*/
(async () => {
  for await (const item of ["a", "b"]) break;
  console.log("left");
})();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
