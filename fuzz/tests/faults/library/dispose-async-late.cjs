// The promise of disposeAsync settles a job late.
const { aJobLater, replace } = require('../support.cjs');

replace(AsyncDisposableStack.prototype, 'disposeAsync', (real) => aJobLater(real()));
