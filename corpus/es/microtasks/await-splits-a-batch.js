/*---
description: An await between two updates lets the flush run between them.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [flush-a, flush-b]
forbidden:
  - order: [flush-ab]
    because: The flush was queued before the continuation.
---*/
const pending = [];
function update(change) {
  if (pending.push(change) > 1) return;
  queueMicrotask(() => console.log("flush-" + pending.splice(0).join("")));
}
(async () => {
  update("a");
  await null;
  update("b");
})();
