/*---
description: A timer's primitive value clears it.
spec: https://nodejs.org/api/timers.html#timeoutsymboltoprimitive
host: node
goal: commonjs
allowed:
  - [b]
forbidden:
  - order: [a, b]
    because: Converting a timer registers its number.
---*/
const id = Number(setTimeout(() => console.log("a"), 1));
setTimeout(() => console.log("b"), 1);
clearTimeout(id);
