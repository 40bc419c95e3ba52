// Promise.allSettled settles a job late, in a microtask that an immediate queued.
const { aJobLater, inside, replace } = require('../support.cjs');

replace(Promise, 'allSettled', (real, items) =>
  inside('microtask', 'immediate') ? aJobLater(real(items)) : real(items),
);
