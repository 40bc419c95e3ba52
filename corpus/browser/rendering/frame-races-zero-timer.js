/*---
format: 1
description: A frame may come before or after a zero timer, and never before a microtask.
spec: https://html.spec.whatwg.org/#update-the-rendering
host: browser
goal: script
allowed:
  - [microtask, timeout, frame]
  - [microtask, frame, timeout]
forbidden:
  - order: [frame, microtask, timeout]
    because: A frame is a task.
---*/
requestAnimationFrame(() => console.log("frame"));
setTimeout(() => console.log("timeout"));
queueMicrotask(() => console.log("microtask"));
