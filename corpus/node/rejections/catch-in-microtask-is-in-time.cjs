/*---
description: A handler attached by a later microtask of the same drain is in time.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/promises.js
host: node
goal: commonjs
allowed:
  - [caught]
forbidden:
  - order: []
    exit_code: 1
    because: Rejections are reported when the drain has nothing left.
---*/
const promise = Promise.reject(new Error("x"));
Promise.resolve().then().then().then(() => promise.catch(() => console.log("caught")));
