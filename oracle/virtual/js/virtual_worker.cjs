// The persistent worker for Bun and Deno. Queues, timers and the loop are the runtime's own. Loading
// a program and ending a process cannot be had twice from them, so those are done here as Node does
// them, and only a fresh process tests the runtime's way.
'use strict';

const { createRequire } = require('module');
const { join } = require('path');
const { keepListeners, sweep, takeWhetherScheduled } = require('./virtual_leftovers.cjs');

const addon = { exports: {} };
process.dlopen(addon, join(__dirname, 'libtickwise_virtual_clock.so'));
const { nextProgram, endProgram } = addon.exports;

const [FATAL_ERROR, FATAL_ERROR_IN_HANDLER, UNSETTLED_AWAIT] = [1, 7, 13];
// What a program leaves behind runs out, unheard, in this much virtual time.
const PAUSE_MS = 60;
const JOBS_AFTER_EXIT = 64;
const JOBS_IN_LOADER = 4; // between a module's failure and its report

// Not the global ones, which a preloaded file may have wrapped.
const { setTimeout, setImmediate } = require('timers');
const { queueMicrotask, MessageChannel } = globalThis;
const SCRIPT_PATH = join(__dirname, 'program.cjs');
const META = { main: true, filename: join(__dirname, 'program.mjs') };
const IMPORT = /^import (?:\* as )?(\w+) from ("[\w:/]+");$/gm;
const AsyncFunction = (async () => {}).constructor;
const load = createRequire(SCRIPT_PATH);

// The state of the running program, or null between programs.
let program = null;

function runCommonJs(source) {
  const main = { id: '.', filename: SCRIPT_PATH, exports: {} };
  const body = new Function('exports', 'require', 'module', '__filename', source);
  body.call(main.exports, main.exports, load, main, SCRIPT_PATH);
}

function runModule(source) {
  const own = program;
  const text = source.replace(IMPORT, 'const $1 = load($2);').replaceAll('import.meta', 'meta');
  const body = new AsyncFunction('load', 'meta', `'use strict';${text}`);
  own.awaits = true;
  queueMicrotask(async () => {
    try {
      await body(load, META);
    } catch (error) {
      for (let job = 0; job < JOBS_IN_LOADER; job++) await undefined;
      if (program === own) onUncaught(error, 'unhandledRejection');
    }
    own.awaits = false;
  });
}

function start() {
  sweep();
  process.exitCode = 0; // Bun's cannot be undefined again
  process.exitCode = undefined;
  const [source, isModule] = nextProgram();
  program = { awaits: false, isExiting: false };
  (isModule ? runModule : runCommonJs)(source);
}

// From the kind of callback that leaves the loop where a main script does. Bun looks for unhandled
// rejections after a message, and not after a timer.
function startAsMain() {
  if (process.versions.bun === undefined) {
    start();
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    start();
  };
  port2.postMessage(null);
}

function end(code) {
  if (program === null) return;
  program = null;
  endProgram(code);
  sweep();
  setTimeout(startAsMain, PAUSE_MS);
}

function emitExit(code) {
  if (program.isExiting) return;
  program.isExiting = true;
  process.emit('exit', code);
}

function onUncaught(error, origin) {
  if (program === null) return;
  try {
    if (process.listenerCount('uncaughtException') > 0) {
      process.emit('uncaughtException', error, origin);
      return;
    }
  } catch {
    end(FATAL_ERROR_IN_HANDLER);
    return;
  }
  try {
    process.exitCode = FATAL_ERROR;
    emitExit(FATAL_ERROR);
  } catch {
    // The process is ending with an error as it is.
  }
  end(process.exitCode ?? FATAL_ERROR);
}

function onUnhandledRejection(reason) {
  if (process.listenerCount('unhandledRejection') > 1) return;
  const wrapper = Object.assign(new Error(), { name: 'UnhandledPromiseRejection' });
  onUncaught(reason instanceof Error ? reason : wrapper, 'unhandledRejection');
}

// The jobs that `exit` listeners queue still run, and their ticks do not.
async function exitByItself() {
  const own = program;
  if (own === null) return;
  const code = () => process.exitCode || (own.awaits ? UNSETTLED_AWAIT : 0);
  if (process.listenerCount('exit') > 0) {
    await undefined;
    try {
      emitExit(code());
    } catch (error) {
      onUncaught(error, 'uncaughtException');
    }
    for (let job = 0; job < JOBS_AFTER_EXIT; job++) await undefined;
  }
  if (program === own) end(code());
}

// The runtime has found its loop dead. It calls the program's own listeners after this one, and must
// not call them again just because the worker has kept the loop alive.
function onBeforeExit() {
  if (program === null) return;
  if (process.listenerCount('beforeExit') === 1) {
    setImmediate(exitByItself);
    return;
  }
  takeWhetherScheduled();
  setImmediate(() => {
    if (takeWhetherScheduled()) return;
    for (const own of process.listeners('beforeExit').slice(1)) process.off('beforeExit', own);
  });
}

process.exit = (code) => {
  if (program !== null) {
    if (code !== undefined) process.exitCode = code;
    emitExit(process.exitCode ?? 0);
    end(process.exitCode ?? 0);
  }
  throw null; // the caller must not go on
};
process.setUncaughtExceptionCaptureCallback((error) => onUncaught(error, 'uncaughtException'));
process.prependListener('unhandledRejection', onUnhandledRejection);
process.prependListener('beforeExit', onBeforeExit);
keepListeners();
setTimeout(startAsMain, PAUSE_MS);
