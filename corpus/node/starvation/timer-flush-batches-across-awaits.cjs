/*---
description: A flush from a timer collects updates across awaits, where a microtask flush would not.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [flush-ab]
forbidden:
  - order: [flush-a, flush-b]
    because: The continuation runs in the drain, before any timer.
---*/
const pending = [];
function update(change) {
  if (pending.push(change) > 1) return;
  setTimeout(() => console.log("flush-" + pending.splice(0).join("")), 0);
}
(async () => {
  update("a");
  await null;
  update("b");
})();
