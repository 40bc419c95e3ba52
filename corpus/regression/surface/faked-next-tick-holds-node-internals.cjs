/*---
format: 1
description: callbackify queues its callback with whatever process.nextTick is.
host: node
goal: commonjs
allowed:
  - [flush, callback]
---*/
const real = process.nextTick, held = [];
process.nextTick = (...call) => held.push(call);
require('node:util').callbackify(async () => {})(() => console.log('callback'));
setImmediate(() => {
  process.nextTick = real;
  console.log('flush');
  for (const [task, ...rest] of held) task(...rest);
});
