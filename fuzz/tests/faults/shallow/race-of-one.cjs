// Promise.race of one promise is that promise, which settles a job early.
const { replace } = require('../support.cjs');

replace(Promise, 'race', (real, items) =>
  Array.isArray(items) && items.length === 1 && items[0] instanceof Promise ? items[0] : real(items),
);
