/*---
format: 1
description: A microtask that always queues another keeps the page from ever running a task.
spec: https://html.spec.whatwg.org/#perform-a-microtask-checkpoint
host: browser
goal: script
allowed:
  - order: [script]
    endless: true
forbidden:
  - order: [script, timeout, frame]
    because: The checkpoint never ends.
---*/
setTimeout(() => console.log("timeout"));
requestAnimationFrame(() => console.log("frame"));
const again = () => queueMicrotask(again);
again();
console.log("script");
