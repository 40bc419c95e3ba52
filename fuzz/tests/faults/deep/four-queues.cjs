// A reaction runs a job late, in a microtask from a tick from an immediate.
const { inside, replace } = require('../support.cjs');

const { then } = Promise.prototype;
replace(Promise.prototype, 'then', (real, ...handlers) =>
  inside('microtask', 'tick', 'immediate') ? Reflect.apply(then, real(), handlers) : real(...handlers),
);
