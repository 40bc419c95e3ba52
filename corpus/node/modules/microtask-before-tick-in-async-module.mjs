/*---
format: 1
description: A module with a top-level await is still evaluated from a job, even if the await
  is never reached.
spec: https://github.com/nodejs/node/pull/62530
host: node
since: '26.14'
goal: module
allowed:
  - [job, tick]
---*/
Promise.resolve().then(() => console.log("job"));
process.nextTick(() => console.log("tick"));
if (false) await 0;
