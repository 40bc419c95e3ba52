// A timeout keeps no process alive, in an immediate that a beforeExit listener queued.
const { inside, replace, tracked } = require('../support.cjs');

replace(process, 'once', (real, name, listener) =>
  real(name, name === 'beforeExit' ? tracked(name, listener) : listener),
);
replace(globalThis, 'setTimeout', (real, ...args) =>
  inside('immediate', 'beforeExit') ? real(...args).unref() : real(...args),
);
