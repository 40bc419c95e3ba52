// A timer that has fired cannot be refreshed from a timeout's callback.
const { inside, replace } = require('../support.cjs');

const timer = setTimeout(() => {});
clearTimeout(timer);
replace(Object.getPrototypeOf(timer), 'refresh', function (real) {
  return inside('timeout') && this._idleNext === null ? this : real();
});
