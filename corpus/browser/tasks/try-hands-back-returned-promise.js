/*---
format: 1
description: Promise.try gives back the promise that its function returns, so it costs no further
  round.
spec: https://github.com/tc39/ecma262/pull/3883
host: browser
goal: script
allowed:
  - [done, round 1]
forbidden:
  - order: [round 1, done]
    because: The promise is not wrapped in a new one.
---*/
Promise.try(() => Promise.resolve()).then(() => console.log("done"));
Promise.resolve().then(() => console.log("round 1"));
