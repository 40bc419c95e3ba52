// catch takes one more job, in a tick that a timeout queued.
const { inside, replace } = require('../support.cjs');

replace(Promise.prototype, 'catch', function (real, handler) {
  return inside('tick', 'timeout') ? this.then().then(undefined, handler) : real(handler);
});
