// dispatchEvent waits for a microtask, in a reaction that a timeout subscribed.
const { inside, replace } = require('../support.cjs');

replace(EventTarget.prototype, 'dispatchEvent', (real, event) =>
  inside('reaction', 'timeout') ? queueMicrotask(() => real(event)) : real(event),
);
