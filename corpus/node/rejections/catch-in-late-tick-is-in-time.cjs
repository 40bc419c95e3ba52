/*---
description: A handler attached by a tick that a microtask queued is still in time.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/promises.js
host: node
goal: commonjs
allowed:
  - [caught]
forbidden:
  - order: []
    exit_code: 1
    because: Waiting ticks run before rejections are reported.
---*/
const promise = Promise.reject(new Error("x"));
queueMicrotask(() => process.nextTick(() => promise.catch(() => console.log("caught"))));
