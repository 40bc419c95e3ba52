// clearImmediate does nothing in a reaction that an immediate subscribed.
const { inside, replace } = require('../support.cjs');

replace(globalThis, 'clearImmediate', (real, immediate) => {
  if (!inside('reaction', 'immediate')) real(immediate);
});
