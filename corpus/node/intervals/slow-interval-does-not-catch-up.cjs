/*---
description: An interval that overruns several periods fires once per loop turn, with no burst.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [interval-1, imm-1, interval-2, imm-2, interval-3, imm-3]
forbidden:
  - order: [interval-1, interval-2, interval-3, imm-1, imm-2, imm-3]
    because: Missed periods are not made up.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
let runs = 0;
const iv = setInterval(() => {
  const n = ++runs;
  console.log('interval-' + n);
  setImmediate(() => console.log('imm-' + n));
  if (n === 3) clearInterval(iv); else spin(7);
}, 2);
