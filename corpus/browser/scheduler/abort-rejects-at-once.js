/*---
format: 1
description: Aborting takes a task out of its queue and rejects its promise, before the signal's
  listeners run.
spec: https://wicg.github.io/scheduling-apis/#schedule-a-posttask-task
host: browser
goal: script
allowed:
  - [listener, AbortError, microtask, other]
forbidden:
  - order: [listener, microtask, AbortError, other]
    because: The promise is rejected before the abort event.
  - order: [listener, AbortError, microtask, aborted, other]
    because: An aborted task never runs.
---*/
const controller = new AbortController();
controller.signal.onabort = () => {
  console.log("listener");
  queueMicrotask(() => console.log("microtask"));
};
scheduler.postTask(() => console.log("aborted"), { signal: controller.signal }).catch((e) => console.log(e.name));
scheduler.postTask(() => console.log("other"));
controller.abort();
