/*---
description: A view that a microtask refreshes still shows the old state right after the change.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [now-old, later-new]
forbidden:
  - order: [now-new, later-new]
    because: The refresh is queued, not done.
---*/
let state = "old";
let view = state;
function set(value) {
  state = value;
  queueMicrotask(() => { view = state; });
}
set("new");
console.log("now-" + view);
queueMicrotask(() => console.log("later-" + view));
