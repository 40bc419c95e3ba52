/*---
description: >-
  A due timer refreshed from the checkpoint just before it fires at once, ignoring the refresh.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [first, refresh, second, imm]
forbidden:
  - order: [first, refresh, imm, second]
    because: The timer was picked before the drain, and is not checked again.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => {
  console.log('first');
  setImmediate(() => console.log('imm'));
  process.nextTick(() => { console.log('refresh'); second.refresh(); });
}, 10);
const second = setTimeout(() => console.log('second'), 10);
spin(13);
