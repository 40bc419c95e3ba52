/*---
description: >-
  The loop's clock is cut to whole milliseconds, so a timer can fire before its delay has really
  passed.
spec: https://github.com/nodejs/node/blob/v26.x/src/env.cc
host: node
goal: commonjs
allowed:
  - [on-time]
  - [early]
forbidden:
  - order: [very-early]
    because: Less than a millisecond is lost.
---*/
const start = performance.now();
setTimeout(() => {
  const waited = performance.now() - start;
  console.log(waited >= 2 ? "on-time" : waited > 1 ? "early" : "very-early");
}, 2);
