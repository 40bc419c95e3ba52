// finally settles a job late, in a tick that an immediate queued.
const { aJobLater, inside, replace } = require('../support.cjs');

replace(Promise.prototype, 'finally', (real, callback) =>
  inside('tick', 'immediate') ? aJobLater(real(callback)) : real(callback),
);
