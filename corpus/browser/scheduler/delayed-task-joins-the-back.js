/*---
format: 1
description: A delayed task enters its queue only when the delay is over, which may be during
  another task.
spec: https://wicg.github.io/scheduling-apis/#schedule-a-posttask-task
host: browser
goal: script
allowed:
  - [before, after, delayed]
  - [before, delayed, after]
forbidden:
  - order: [delayed, before, after]
    because: The first task was queued earlier, at the same priority.
---*/
scheduler.postTask(() => console.log("before"));
scheduler.postTask(() => console.log("delayed"), { delay: 10 });
scheduler.postTask(() => console.log("after"));
