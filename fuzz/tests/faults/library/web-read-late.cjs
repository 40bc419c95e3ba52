// A read from a web stream settles a job late.
const { aJobLater, replace } = require('../support.cjs');

replace(ReadableStreamDefaultReader.prototype, 'read', (real) => aJobLater(real()));
