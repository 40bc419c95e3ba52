/*---
format: 1
description: Warnings, rejections and the end of the process go through process.emit.
host: node
goal: commonjs
allowed:
  - [emit newListener, emit warning, emit unhandledRejection, emit beforeExit, emit exit]
---*/
const emit = process.emit;
process.emit = function(n, ...a) {
  console.log('emit', n);
  return emit.call(this, n, ...a);
};
process.on('unhandledRejection', () => {});
Promise.reject(1);
process.emitWarning('w');
