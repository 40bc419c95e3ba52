/*---
format: 1
description: A script's exception is reported at once, and what the script queued still runs.
spec: https://html.spec.whatwg.org/#run-a-classic-script
host: browser
goal: script
allowed:
  - [error, microtask, timeout]
forbidden:
  - order: [microtask, error, timeout]
    because: The exception is reported before the checkpoint.
  - order: [error]
    because: A page outlives an uncaught exception.
---*/
addEventListener("error", () => console.log("error"));
setTimeout(() => console.log("timeout"));
queueMicrotask(() => console.log("microtask"));
throw new Error("script");
