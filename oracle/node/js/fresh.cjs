// Loaded into a process that runs one program under the controlled clock.
'use strict';

const Module = require('module');
const clock = require('./clock.cjs');

if (clock.begin === undefined) return;

// The main script is whichever comes first: the main CommonJS module, or an ES module.
clock.beginWithNextModule();
const { _compile } = Module.prototype;
Module.prototype._compile = function (...args) {
  if (this.id === '.') clock.begin();
  return Reflect.apply(_compile, this, args);
};

// Node reads the loop's clock on its way out, when the program is already over.
const { reallyExit, _fatalException } = process;
process.reallyExit = (code) => {
  clock.end();
  reallyExit(code);
};
process._fatalException = (error, fromPromise) => {
  let handled = false;
  try {
    handled = _fatalException(error, fromPromise);
  } finally {
    if (!handled) clock.end();
  }
  return handled;
};
