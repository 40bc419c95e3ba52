// Promise.all of an empty array settles a job late.
const { aJobLater, replace } = require('../support.cjs');

replace(Promise, 'all', (real, items) => (items.length === 0 ? aJobLater(real(items)) : real(items)));
