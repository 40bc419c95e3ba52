/*---
description: >-
  The setInterval iterator counts beats missed while the consumer slept and replays them as jobs.
spec: https://github.com/nodejs/node/blob/v26.x/lib/timers/promises.js
host: node
goal: commonjs
allowed:
  - [beat-1, beat-2, beat-3, ended, tick, imm]
forbidden:
  - order: [beat-1, tick, imm, beat-2, beat-3, ended]
    because: Missed beats need no further timer.
---*/
const tp = require('timers/promises');
(async () => {
  let n = 0;
  for await (const v of tp.setInterval(3)) {
    console.log('beat-' + ++n);
    if (n === 3) break;
    if (n === 1) {
      for (let i = 0; i < 3; i++) await tp.setTimeout(3);
      setImmediate(() => console.log('imm'));
      process.nextTick(() => console.log('tick'));
    }
  }
  console.log('ended');
})();
