/*---
description: Promise reactions and queueMicrotask callbacks run in one queue, oldest first.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [queued-1, then-1, queued-2, then-2]
forbidden:
  - order: [then-1, then-2, queued-1, queued-2]
    because: Neither kind has priority.
---*/
queueMicrotask(() => console.log("queued-1"));
Promise.resolve().then(() => console.log("then-1"));
queueMicrotask(() => console.log("queued-2"));
Promise.resolve().then(() => console.log("then-2"));
