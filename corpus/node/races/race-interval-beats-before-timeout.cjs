/*---
description: Drift decides how many beats of a 2 ms interval precede a 7 ms timeout.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [beat-1, beat-2, beat-3, timeout, beat-4]
  - [beat-1, beat-2, timeout, beat-3, beat-4]
  - [beat-1, timeout, beat-2, beat-3, beat-4]
  - [beat-1, beat-2, beat-3, beat-4, timeout]
forbidden:
  - order: [timeout, beat-1, beat-2, beat-3, beat-4]
    because: The first beat is both older and shorter.
---*/
let n = 0;
const iv = setInterval(() => {
  console.log('beat-' + ++n);
  if (n === 4) clearInterval(iv);
}, 2);
setTimeout(() => console.log('timeout'), 7);
