// In an immediate, Promise.race calls a thenable at once and not in a job.
const { inside, replace } = require('../support.cjs');

const isThenable = (item) => Object.getOwnPropertyDescriptor(Object(item), 'then')?.value;
const eager = (item) => (isThenable(item) ? new Promise((...settle) => item.then(...settle)) : item);
replace(Promise, 'race', (real, items) =>
  real(inside('immediate') && Array.isArray(items) ? items.map(eager) : items),
);
