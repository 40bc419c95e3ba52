// The persistent worker: runs one program after another as if each were the main script of a new
// process. Nothing here schedules anything; it only stands in for the end of the process.
// Its arguments are a folder of its own, and "customised" if the user has given Node a file or flags.
'use strict';

const { format } = require('util');
const { setFlagsFromString } = require('v8');
const { clearAsyncIdStack } = require('internal/async_hooks');
const { sweep, revive } = require('./leftovers.cjs');
const hooks = require('./preload_hooks.cjs');
const { runMain, useFolder } = require('./main_script.cjs');

const [folder, customised] = process.argv.splice(2);
// A wrapper or NODE_OPTIONS may have loaded a file too. It could notice the shortcuts below.
const isWatched =
  customised !== undefined || Object.keys(require.cache).some((file) => !file.startsWith(__dirname));
useFolder(folder, isWatched);
const { serve, print, endProgram, retire } = require('./clock.cjs').addon;

const FATAL_ERROR = 1;
const FATAL_ERROR_IN_HANDLER = 7;
// Node can be made to raise one error for ever, which a process that exits never lives to see.
const MOST_LATE_ERRORS = 200;

let exited = true;
let lateErrors = 0;

function exit(code) {
  if (exited) return;
  exited = true;
  endProgram(code);
}

process.reallyExit = (code) => {
  exit(code);
  throw null; // the caller must not go on
};

// Node ends the process when this returns false or throws (src/node_errors.cc,
// TriggerUncaughtException).
const { _fatalException } = process;
process._fatalException = (error, fromPromise) => {
  if (!exited) {
    try {
      if (_fatalException(error, fromPromise)) return true;
      exit(process.exitCode ?? FATAL_ERROR);
    } catch {
      exit(FATAL_ERROR_IN_HANDLER);
    }
  }
  if (++lateErrors > MOST_LATE_ERRORS) retire();
  clearAsyncIdStack();
  return true;
};

// Going round the stream leaves out a tick that does nothing.
if (!isWatched) {
  console.log = function log(...values) {
    const isText = values.length === 1 && typeof values[0] === 'string';
    print(`${isText ? values[0] : format(...values)}\n`);
  };
}

// Most of the time goes to compiling code that runs once. These flags change only its speed.
// Node's own modules are loaded first, as their cached code is good only for the usual flags.
for (const name of ['events', 'fs/promises', 'perf_hooks', 'timers/promises']) require(name);
setFlagsFromString('--no-lazy --no-compilation-cache --no-ignition-reo');
setFlagsFromString('--no-allocation-site-pretenuring --no-ignition-elide-noneffectful-bytecodes');
if (!process.execArgv.some((flag) => flag.includes('feedback-allocation'))) {
  setFlagsFromString('--invocation-count-for-feedback-allocation=200'); // ignored before Node 20
}
Error.stackTraceLimit = 0;

function start(source, isModule) {
  revive();
  exited = false;
  lateErrors = 0;
  hooks.begin();
  runMain(source, isModule);
}

function settle() {
  exited = true;
  hooks.end();
}

serve(start, settle, sweep);
