/*---
format: 1
description: A module that awaits a timer lets earlier timers and all microtasks go first.
spec: https://html.spec.whatwg.org/#run-a-module-script
host: browser
goal: module
allowed:
  - [start, microtask, earlier, end]
forbidden:
  - order: [start, end, microtask, earlier]
    because: The rest of the module waits for its timer.
---*/
setTimeout(() => console.log("earlier"));
queueMicrotask(() => console.log("microtask"));
console.log("start");
await new Promise((resolve) => setTimeout(resolve));
console.log("end");
