/*---
description: A timer starts when it is set, not when the turn began.
spec: https://github.com/nodejs/node/blob/v26.x/src/env.cc
host: node
goal: commonjs
allowed:
  - [ten, one]
forbidden:
  - order: [one, ten]
    because: Each setTimeout refreshes the loop's cached time.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => console.log("ten"), 10);
spin(20);
setTimeout(() => console.log("one"), 1);
