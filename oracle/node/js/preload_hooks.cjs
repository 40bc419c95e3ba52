// Calls the hooks that a preloaded file exports. It is loaded before that file.
'use strict';

const { setImmediate } = require('timers');

const file = process.env.TICKWISE_HOOKS;
delete process.env.TICKWISE_HOOKS;

let hooks = null; // while a program runs
let hasRunOut = false;

function load() {
  const exported = require(file);
  return exported?.default ?? exported;
}

// A fake timer keeps no process alive, so its moment comes when the real loop first runs dry. The
// program is not over then, and its listeners must not hear that it is.
if (file !== undefined) {
  const { emit } = process;
  process.emit = function (name, ...values) {
    if (name !== 'beforeExit' || hooks?.runOut === undefined || hasRunOut) {
      return emit.call(this, name, ...values);
    }
    hasRunOut = true;
    setImmediate(() => hooks?.runOut());
    return true;
  };
}

function begin() {
  if (file === undefined) return;
  hooks = load();
  hasRunOut = false;
  hooks.beforeProgram?.();
}

function end() {
  const ended = hooks;
  hooks = null;
  ended?.afterProgram?.();
}

module.exports = { load, begin, end };
