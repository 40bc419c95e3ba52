/*---
format: 1
description: A response comes in a task, after all microtasks and unordered against a timer.
spec: https://fetch.spec.whatwg.org/#queue-a-fetch-task
host: browser
goal: script
allowed:
  - [microtask, timeout, response]
  - [microtask, response, timeout]
forbidden:
  - order: [response, microtask, timeout]
    because: A response needs a task.
---*/
fetch("/data").then(() => console.log("response"));
setTimeout(() => console.log("timeout"));
queueMicrotask(() => console.log("microtask"));
