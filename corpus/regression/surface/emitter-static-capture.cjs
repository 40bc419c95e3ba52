/*---
format: 1
description: EventEmitter.captureRejections is the default of new emitters.
host: node
goal: commonjs
allowed:
  - [error r]
---*/
const E = require('events');
E.captureRejections = true;
const e = new E();
e.on('a', async () => {
  throw new Error('r');
});
e.on('error', (x) => console.log('error', x.message));
e.emit('a');
