// A timeout that an interval starts is a millisecond late.
const { inside, replace } = require('../support.cjs');

replace(globalThis, 'setTimeout', (real, callback, delay, ...args) =>
  real(callback, inside('interval') && delay >= 1 ? delay + 1 : delay, ...args),
);
