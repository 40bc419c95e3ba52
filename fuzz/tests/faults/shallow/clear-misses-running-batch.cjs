// An immediate cannot clear another.
const { inside, replace } = require('../support.cjs');

replace(globalThis, 'clearImmediate', (real, immediate) => {
  if (!inside('immediate')) real(immediate);
});
