/*---
format: 1
description: A timer that is refreshed twice before it is due fires once.
host: node
since: 12
goal: commonjs
allowed:
  - [a, a]
forbidden:
  - order: [a, a, a]
    because: This is the deviation of deno 2.9.6.
---*/
let n1 = 0, n2 = 0;
const t1 = setTimeout(() => {
  if (n1++ < 1) setTimeout(() => t1.refresh());
  if (n2++ < 1) t1.refresh();
  console.log("a");
}, 1);
