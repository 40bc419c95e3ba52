/*---
description: >-
  Immediates of the running batch can be cleared from a callback or from the tick after it.
spec: https://nodejs.org/api/timers.html#clearimmediateimmediate
host: node
goal: commonjs
allowed:
  - [a, c, f, g]
forbidden:
  - order: [a, b, c, d, e, f, g]
    because: Detaching the queue does not put its immediates out of reach.
---*/
setImmediate(() => { console.log('a'); clearImmediate(b); });
const b = setImmediate(() => console.log('b'));
setImmediate(() => { console.log('c'); process.nextTick(() => { clearImmediate(d); clearImmediate(e); }); });
const d = setImmediate(() => console.log('d'));
const e = setImmediate(() => console.log('e'));
const f = setImmediate(() => { clearImmediate(f); console.log('f'); });
setImmediate(() => console.log('g'));
