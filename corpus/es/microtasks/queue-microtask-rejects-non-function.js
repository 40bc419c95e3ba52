/*---
description: queueMicrotask throws at once for a non-function, where then ignores one.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [TypeError, then]
forbidden:
  - order: [then]
    because: The argument is checked during the call.
---*/
Promise.resolve().then("text").then(() => console.log("then"));
try { queueMicrotask("text"); } catch (error) { console.log(error.name); }
