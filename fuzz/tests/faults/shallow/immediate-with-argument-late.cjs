// An immediate that has an argument waits one more turn.
const { replace } = require('../support.cjs');

replace(globalThis, 'setImmediate', (real, callback, ...args) =>
  args.length === 0 ? real(callback) : real(() => real(callback, ...args)),
);
