// A tick that a microtask queues joins the microtasks.
const { inside, replace } = require('../support.cjs');

replace(process, 'nextTick', (real, callback, ...args) =>
  inside('microtask') ? queueMicrotask(() => callback(...args)) : real(callback, ...args),
);
