/*---
description: >-
  break runs an async generator's finally block a round later, and leaves the round after.
spec: https://tc39.es/ecma262/#sec-asynciteratorclose
host: es
goal: script
allowed:
  - [t1, t2, closed, t3, left, t4]
forbidden:
  - order: [t1, left, t2, closed, t3, t4]
    because: The loop waits for the generator to close.
---*/
async function* source() {
  try { yield "a"; } finally { console.log("closed"); }
}
(async () => {
  for await (const item of source()) break;
  console.log("left");
})();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log("t" + i));
