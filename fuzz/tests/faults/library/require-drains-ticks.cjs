// require() of a local file runs the waiting ticks before it returns.
const Module = require('node:module');
const { replace } = require('../support.cjs');

replace(Module.prototype, 'require', (real, name) => {
  const exported = real(name);
  if (name.startsWith('./file')) process._tickCallback();
  return exported;
});
