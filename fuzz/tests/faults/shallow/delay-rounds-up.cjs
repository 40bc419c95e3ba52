// A fractional delay is rounded up, where Node rounds it down.
const { replace } = require('../support.cjs');

replace(globalThis, 'setTimeout', (real, callback, delay, ...args) =>
  real(callback, Math.ceil(delay), ...args),
);
