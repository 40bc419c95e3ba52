/*---
description: Two intervals with one period keep their order.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a1, b1, a2, b2]
forbidden:
  - order: [a1, b1, b2, a2]
    because: Each goes to the tail of the same list.
---*/
for (const id of ["a", "b"]) {
  let runs = 0;
  const interval = setInterval(() => {
    console.log(id + ++runs);
    if (runs === 2) clearInterval(interval);
  }, 2);
}
