/*---
format: 1
description: After a handled exception Node calls the setImmediate that timers exports.
host: node
goal: commonjs
allowed:
  - [handled, spy]
---*/
const timers = require('timers');
const o = timers.setImmediate;
timers.setImmediate = (f) => {
  console.log('spy');
  return o(f);
};
process.on('uncaughtException', () => console.log('handled'));
throw 1;
