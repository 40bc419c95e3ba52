/*---
description: Yielding through a zero timer now and then lets other callbacks run.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [item-1, item-2, imm, item-3, item-4]
forbidden:
  - order: [item-1, imm, item-2, item-3, item-4]
    because: A plain await does not reach the loop.
  - order: [item-1, item-2, item-3, item-4, imm]
    because: The second timer cannot fire in the turn that created it.
---*/
(async () => {
  for (let n = 1; n <= 4; n++) {
    await (n % 2 === 1 ? new Promise((resolve) => setTimeout(resolve, 0)) : null);
    console.log("item-" + n);
    if (n === 1) setImmediate(() => console.log("imm"));
  }
})();
