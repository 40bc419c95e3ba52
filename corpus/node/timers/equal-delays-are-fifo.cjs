/*---
description: Timers of one duration fire in the order in which they were set.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, b, c]
forbidden:
  - order: [c, b, a]
    because: One duration is one first-in, first-out list.
---*/
for (const id of ["a", "b", "c"]) setTimeout(() => console.log(id), 5);
