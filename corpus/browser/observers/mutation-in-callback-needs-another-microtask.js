/*---
format: 1
description: A mutation made by an observer is delivered behind the microtasks that are waiting,
  and before any task.
spec: https://dom.spec.whatwg.org/#notify-mutation-observers
host: browser
goal: script
allowed:
  - [was null, microtask, was 1, timeout]
forbidden:
  - order: [was null, was 1, microtask, timeout]
    because: The second delivery is a new microtask.
---*/
const { body } = document;
setTimeout(() => console.log("timeout"));
new MutationObserver(([record]) => {
  console.log(`was ${record.oldValue}`);
  if (body.dataset.step === "1") body.dataset.step = 2;
}).observe(body, { attributeOldValue: true });
body.dataset.step = 1;
queueMicrotask(() => console.log("microtask"));
