// A timeout is 2 ms late, in a reaction from a tick from an immediate.
const { inside, replace } = require('../support.cjs');

replace(globalThis, 'setTimeout', (real, callback, delay, ...args) =>
  real(callback, inside('reaction', 'tick', 'immediate') ? (delay || 1) + 2 : delay, ...args),
);
