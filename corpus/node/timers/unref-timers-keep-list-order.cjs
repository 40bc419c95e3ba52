/*---
description: Unreferenced timers keep their place among referenced timers of the same duration.
spec: https://nodejs.org/api/timers.html#timeoutunref
host: node
goal: commonjs
allowed:
  - [ref-1, unref-2, ref-3, unref-4, ref-5]
forbidden:
  - order: [ref-1, ref-3, ref-5]
    because: unref only withdraws the claim on the loop.
---*/
setTimeout(() => console.log('ref-1'), 8);
setTimeout(() => console.log('unref-2'), 8).unref();
setTimeout(() => console.log('ref-3'), 8);
setTimeout(() => console.log('unref-4'), 8).unref();
setTimeout(() => console.log('ref-5'), 8);
