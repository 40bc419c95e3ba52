// A microtask joins the ticks, in a tick that a promise's reaction queued.
const { inside, replace } = require('../support.cjs');

replace(globalThis, 'queueMicrotask', (real, callback) =>
  inside('tick', 'reaction') ? process.nextTick(callback) : real(callback),
);
