/*---
format: 1
description: Each timer is a task of its own, with a checkpoint after it.
spec: https://html.spec.whatwg.org/#event-loop-processing-model
host: browser
goal: script
allowed:
  - [a, microtask, b]
forbidden:
  - order: [a, b, microtask]
    because: A checkpoint follows every task.
---*/
setTimeout(() => {
  console.log("a");
  queueMicrotask(() => console.log("microtask"));
});
setTimeout(() => console.log("b"));
