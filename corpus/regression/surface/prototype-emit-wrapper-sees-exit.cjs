/*---
format: 1
description: The events of process go through EventEmitter.prototype.emit.
host: node
goal: commonjs
allowed:
  - [script, wrapper beforeExit, wrapper exit]
---*/
const {prototype} = require('node:events');
const original = prototype.emit;
prototype.emit = function(name, ...rest) {
  if (name === 'beforeExit' || name === 'exit') console.log('wrapper', name);
  return original.call(this, name, ...rest);
};
console.log('script');
