// Promise.try rejects late when its callback throws.
const { replace } = require('../support.cjs');

replace(Promise, 'try', (real, callback) =>
  real(() => {
    try {
      return callback();
    } catch (error) {
      return Promise.reject(error);
    }
  }),
);
