/*---
description: abort calls the signal's listeners before it returns, and only the first time.
spec: https://nodejs.org/api/globals.html#abortcontrollerabortreason
host: node
goal: commonjs
allowed:
  - [aborted, between]
forbidden:
  - order: [between, aborted]
    because: The event is not queued.
---*/
const controller = new AbortController();
controller.signal.addEventListener("abort", () => console.log("aborted"));
controller.abort();
console.log("between");
controller.abort();
