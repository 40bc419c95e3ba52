/*---
description: Unlike then, queueMicrotask hands its callback nothing.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [then-1, queued-0]
forbidden:
  - order: [then-1, queued-1]
    because: Extra arguments are forwarded by timers and ticks only.
---*/
Promise.resolve("v").then((...args) => console.log("then-" + args.length));
queueMicrotask((...args) => console.log("queued-" + args.length), "v");
