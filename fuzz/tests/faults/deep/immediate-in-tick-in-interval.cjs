// An immediate waits one more turn, in a tick that an interval queued.
const { inside, replace } = require('../support.cjs');

replace(globalThis, 'setImmediate', (real, ...args) =>
  inside('tick', 'interval') ? real(() => real(...args)) : real(...args),
);
