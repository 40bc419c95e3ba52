// An immediate that a tick sets loses its store.
const { AsyncResource } = require('node:async_hooks');
const { inside, replace } = require('../support.cjs');

const outside = new AsyncResource('outside');
replace(globalThis, 'setImmediate', (real, ...args) =>
  inside('tick') ? outside.runInAsyncScope(real, null, ...args) : real(...args),
);
