/*---
format: 1
description: What a posted task throws rejects its promise, and is no error of the window's.
spec: https://wicg.github.io/scheduling-apis/#schedule-a-posttask-task
host: browser
goal: script
allowed:
  - [caught, next]
forbidden:
  - order: [error, next]
    because: The exception goes to the promise.
---*/
onerror = () => console.log("error");
scheduler
  .postTask(() => {
    throw new Error("task");
  })
  .catch(() => console.log("caught"));
scheduler.postTask(() => console.log("next"));
