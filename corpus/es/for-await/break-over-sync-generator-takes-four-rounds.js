/*---
description: break closes a sync generator at once, and then waits two rounds.
spec: https://tc39.es/ecma262/#sec-%asyncfromsynciteratorprototype%.return
host: es
goal: script
allowed:
  - [t1, closed, t2, t3, left, t4]
forbidden:
  - order: [t1, closed, t2, left, t3, t4]
    because: The result of return is unwrapped and then awaited.
---*/
function* source() {
  try { yield "a"; } finally { console.log("closed"); }
}
(async () => {
  for await (const item of source()) break;
  console.log("left");
})();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log("t" + i));
