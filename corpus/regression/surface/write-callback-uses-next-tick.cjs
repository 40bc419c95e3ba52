/*---
format: 1
description: A write's callback is queued with whatever process.nextTick is.
host: node
goal: commonjs
allowed:
  - [w, p, cb, q]
---*/
process.nextTick = (f, ...a) => queueMicrotask(() => f(...a));
Promise.resolve().then(() => console.log('p'));
process.stdout.write('w\n', () => console.log('cb'));
Promise.resolve().then(() => console.log('q'));
