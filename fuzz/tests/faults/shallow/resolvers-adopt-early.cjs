// The resolve function of Promise.withResolvers subscribes to a promise without a job.
const { replace } = require('../support.cjs');

replace(Promise, 'withResolvers', (real) => {
  const { promise, resolve, reject } = real();
  const adopt = (value) => void (value instanceof Promise ? value.then(resolve, reject) : resolve(value));
  return { promise, resolve: adopt, reject };
});
