/*---
description: The queue does not wait for an async callback to finish.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [a-start, b, a-end]
forbidden:
  - order: [a-start, a-end, b]
    because: The callback's result is dropped.
---*/
queueMicrotask(async () => { console.log("a-start"); await null; console.log("a-end"); });
queueMicrotask(() => console.log("b"));
