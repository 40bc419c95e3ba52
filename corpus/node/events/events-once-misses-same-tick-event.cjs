/*---
description: Awaiting once() in sequence misses an event emitted later in the same tick drain.
spec: https://nodejs.org/api/events.html#eventsonceemitter-name-options
host: node
goal: commonjs
allowed:
  - [open, data-imm]
forbidden:
  - order: [open, data-tick]
    because: The function resumes only after both ticks.
---*/
const { EventEmitter, once } = require('events');
const bus = new EventEmitter();
(async () => {
  await once(bus, 'open');
  console.log('open');
  const [from] = await once(bus, 'data');
  console.log('data-' + from);
})();
process.nextTick(() => bus.emit('open'));
process.nextTick(() => bus.emit('data', 'tick'));
setImmediate(() => bus.emit('data', 'imm'));
