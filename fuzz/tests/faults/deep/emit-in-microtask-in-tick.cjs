// An emitter's emit waits for a tick, in a microtask that a tick queued.
const { inside, replace } = require('../support.cjs');

replace(require('events').prototype, 'emit', (real, name, ...args) =>
  name === 'x' && inside('microtask', 'tick') ? process.nextTick(real, name, ...args) : real(name, ...args),
);
