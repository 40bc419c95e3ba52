// Disposing of an immediate does not clear it.
const { replace } = require('../support.cjs');

const sample = setImmediate(() => {});
clearImmediate(sample);
replace(Object.getPrototypeOf(sample), Symbol.dispose, () => {});
