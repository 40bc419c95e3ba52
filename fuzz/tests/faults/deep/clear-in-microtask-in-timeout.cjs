// clearTimeout does nothing in a microtask that a timeout queued.
const { inside, replace } = require('../support.cjs');

replace(globalThis, 'clearTimeout', (real, timer) => {
  if (!inside('microtask', 'timeout')) real(timer);
});
