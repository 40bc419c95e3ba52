/*---
description: Updates made in one turn are flushed by a single microtask.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [main, flush-abc]
forbidden:
  - order: [main, flush-a, flush-b, flush-c]
    because: The flush cannot start before all three updates are made.
---*/
const pending = [];
function update(change) {
  if (pending.push(change) > 1) return;
  queueMicrotask(() => console.log("flush-" + pending.splice(0).join("")));
}
update("a");
update("b");
update("c");
console.log("main");
