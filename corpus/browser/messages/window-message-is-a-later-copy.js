/*---
format: 1
description: postMessage copies its value at once and delivers it in a later task.
spec: https://html.spec.whatwg.org/#window-post-message-steps
host: browser
goal: script
allowed:
  - [microtask, '1', '2']
forbidden:
  - order: [microtask, '3', '3']
    because: The value is copied when it is posted.
  - order: ['1', '2', microtask]
    because: A message is a task.
---*/
onmessage = ({ data }) => console.log(data.count);
const state = { count: 1 };
postMessage(state, "*");
state.count++;
postMessage(state, "*");
state.count++;
queueMicrotask(() => console.log("microtask"));
