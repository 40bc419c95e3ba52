// The mock timers of node:test. They run no microtasks between two timers, so each millisecond gets
// a turn of the real loop.
const { timers } = require('node:test').mock;
const { setImmediate: realImmediate } = globalThis;
const LONGEST_PROGRAM_MS = 100;

exports.beforeProgram = () => timers.enable({ apis: ['setTimeout', 'setInterval', 'setImmediate'] });
exports.runOut = function runOut(now = 0) {
  if (now < LONGEST_PROGRAM_MS) realImmediate(runOut, now + 1);
  timers.tick(now === 0 ? 0 : 1);
};
exports.afterProgram = () => timers.reset();
