/*---
description: >-
  An unref'd immediate runs in a turn that something else keeps alive, but cannot start a turn.
spec: https://nodejs.org/api/timers.html#immediateunref
host: node
goal: commonjs
allowed:
  - [unref-a, ref, unref-b, exit]
forbidden:
  - order: [ref, exit]
    because: unref does not cancel.
---*/
setImmediate(() => console.log('unref-a')).unref();
setImmediate(() => {
  console.log('ref');
  setImmediate(() => console.log('unref-next-turn')).unref();
});
setImmediate(() => console.log('unref-b')).unref();
process.on('exit', () => console.log('exit'));
