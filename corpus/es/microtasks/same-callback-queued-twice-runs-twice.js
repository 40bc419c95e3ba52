/*---
description: The queue does not merge equal callbacks.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [flush, flush]
forbidden:
  - order: [flush]
    because: Batching needs a flag of the program's own.
---*/
const flush = () => console.log("flush");
queueMicrotask(flush);
queueMicrotask(flush);
