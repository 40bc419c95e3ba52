/*---
format: 1
description: A module with no top-level await is evaluated synchronously, so its ticks run before
  its jobs.
spec: https://github.com/nodejs/node/pull/62530
host: node
since: '26.14'
goal: module
allowed:
  - [tick, job]
forbidden:
  - order: [job, tick]
    because: That is what a module did up to Node 26.13.
---*/
Promise.resolve().then(() => console.log("job"));
process.nextTick(() => console.log("tick"));
