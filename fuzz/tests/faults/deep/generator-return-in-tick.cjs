// In a tick, an async generator's return settles a job late.
const { aJobLater, inside, replace } = require('../support.cjs');

const generators = Object.getPrototypeOf(async function* () {}).prototype;
replace(generators, 'return', (real, value) => (inside('tick') ? aJobLater(real(value)) : real(value)));
