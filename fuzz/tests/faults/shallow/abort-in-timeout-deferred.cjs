// A timeout's call of abort takes effect in a tick.
const { inside, replace } = require('../support.cjs');

replace(AbortController.prototype, 'abort', (real) =>
  inside('timeout') ? process.nextTick(real) : real(),
);
