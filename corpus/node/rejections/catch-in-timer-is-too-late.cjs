/*---
description: A handler attached by a zero timer comes too late.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/promises.js
host: node
goal: commonjs
allowed:
  - order: [main]
    exit_code: 1
forbidden:
  - order: [main, caught]
    because: In a browser the timer can be in time; in Node it cannot.
---*/
setTimeout(() => promise.catch(() => console.log("caught")), 0);
const promise = Promise.reject(new Error("x"));
console.log("main");
