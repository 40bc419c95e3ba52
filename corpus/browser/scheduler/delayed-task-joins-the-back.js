/*---
format: 1
description: A delayed task enters its queue only when the delay is over.
spec: https://wicg.github.io/scheduling-apis/#schedule-a-posttask-task
host: browser
goal: script
allowed:
  - [plain, delayed]
forbidden:
  - order: [delayed, plain]
    because: The plain task was queued first, at the same priority.
---*/
scheduler.postTask(() => console.log("delayed"), { delay: 10 });
scheduler.postTask(() => console.log("plain"));
