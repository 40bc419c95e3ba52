// @sinonjs/fake-timers, with a new clock for each program.
const { install } = require('@sinonjs/fake-timers');
const toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'setImmediate', 'clearImmediate'];
let clock;

exports.beforeProgram = () => (clock = install({ toFake }));
exports.runOut = () => clock.runAllAsync();
exports.afterProgram = () => clock.uninstall();
