// A tick joins the microtasks, in the callback of a read that a timeout started.
const { inside, replace, tracked } = require('../support.cjs');

replace(require('fs'), 'readFile', (real, ...args) => real(...args.slice(0, -1), tracked('read', args.at(-1))));
replace(process, 'nextTick', (real, callback, ...args) =>
  inside('read', 'timeout') ? queueMicrotask(() => callback(...args)) : real(callback, ...args),
);
