// Promise.any fulfils on time, and rejects a job late.
const { replace } = require('../support.cjs');

replace(Promise, 'any', (real, items) => {
  if (!Array.isArray(items)) return real(items);
  return new Promise((resolve, reject) => {
    let left = items.length;
    const fail = () => queueMicrotask(() => reject(new AggregateError([])));
    if (left === 0) fail();
    for (const item of items) Promise.resolve(item).then(resolve, () => --left === 0 && fail());
  });
});
