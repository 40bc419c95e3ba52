/*---
description: A microtask queued by another goes behind those already waiting.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [a, b, nested]
forbidden:
  - order: [a, nested, b]
    because: The queue is first in, first out; it is not a stack.
---*/
queueMicrotask(() => { console.log("a"); queueMicrotask(() => console.log("nested")); });
queueMicrotask(() => console.log("b"));
