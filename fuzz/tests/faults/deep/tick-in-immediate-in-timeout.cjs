// A tick joins the microtasks, in an immediate that a timeout queued.
const { inside, replace } = require('../support.cjs');

replace(process, 'nextTick', (real, callback, ...args) =>
  inside('immediate', 'timeout') ? queueMicrotask(() => callback(...args)) : real(callback, ...args),
);
