// Promise.resolve takes an instance of a subclass as it is, without wrapping it.
const { replace } = require('../support.cjs');

replace(Promise, 'resolve', function (real, value) {
  return value instanceof this && value.constructor?.prototype instanceof this ? value : real(value);
});
