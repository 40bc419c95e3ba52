/*---
format: 1
description: A priority ranks a task among posted tasks alone, so a timer may come anywhere.
spec: https://wicg.github.io/scheduling-apis/#sec-patches-html-event-loop-processing
host: browser
goal: script
allowed:
  - [blocking, timeout, background]
  - [timeout, blocking, background]
  - [blocking, background, timeout]
forbidden:
  - order: [background, blocking, timeout]
    because: Priority is strict among posted tasks.
---*/
setTimeout(() => console.log("timeout"));
scheduler.postTask(() => console.log("background"), { priority: "background" });
scheduler.postTask(() => console.log("blocking"), { priority: "user-blocking" });
