// The callback of a writable stream's end comes from a tick, and does not wait for the writes.
const { Writable } = require('node:stream');
const { replace } = require('../support.cjs');

replace(Writable.prototype, 'end', (real, chunk, callback) => {
  if (typeof callback === 'function') process.nextTick(callback);
  return real(chunk);
});
