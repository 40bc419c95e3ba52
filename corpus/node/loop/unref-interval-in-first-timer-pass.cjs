/*---
description: >-
  Liveness is sampled before the pre-loop timer pass, so an interval unref'd there gets one more
  turn.
spec: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
host: node
goal: commonjs
allowed:
  - [interval-1, interval-2, exit]
forbidden:
  - order: [interval-1, exit]
    because: Before libuv 1.45 no second timers pass came before the test of liveness.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
let runs = 0;
const iv = setInterval(() => {
  console.log('interval-' + ++runs);
  iv.unref();
  if (runs === 4) clearInterval(iv);
  spin(5);
}, 2);
process.on('exit', () => console.log('exit'));
spin(5);
