// finally passes a value on without waiting for what its callback returns.
const { replace } = require('../support.cjs');

replace(Promise.prototype, 'finally', function (real, callback) {
  return this.then(
    (value) => (callback(), value),
    (reason) => Promise.resolve(callback()).then(() => Promise.reject(reason)),
  );
});
