// Puts back the state that a program changes by using Node's scheduling functions.
'use strict';

const timers = require('internal/timers');
const threads = require('worker_threads');
const internalBinding = require('./internals.cjs');

const { clearImmediate } = require('./clock.cjs');
const { tickInfo } = internalBinding('task_queue');
const { timeoutInfo } = internalBinding('timers');
const mainModulePromise = internalBinding('util').privateSymbols.entry_point_promise_private_symbol;
const { processTimers } = timers.getTimerCallbacks(() => {});

const ports = [];
globalThis.MessageChannel = threads.MessageChannel = new Proxy(MessageChannel, {
  construct(target, args) {
    const channel = new target(...args);
    ports.push(channel.port1, channel.port2);
    return channel;
  },
});

// Before Node 24, a store that has been used keeps hooks on every promise of the process.
const stores = new Set();
const storeMethods = require('async_hooks').AsyncLocalStorage.prototype;
const { _enable } = storeMethods;
if (_enable !== undefined) {
  storeMethods._enable = function () {
    stores.add(this);
    _enable.call(this);
  };
}

// Node's own listeners, and those of a preloaded file.
const ownListeners = Reflect.ownKeys(process._events).map((name) => [
  name,
  process.rawListeners(name),
]);

function sweepTimers() {
  let list;
  while ((list = timers.timerListQueue.shift()) !== undefined) {
    delete timers.timerListMap[list.msecs];
    // Code that is still to run may clear or refresh these.
    while (list._idleNext !== list) {
      const timer = list._idleNext;
      timer._idlePrev._idleNext = timer._idleNext;
      timer._idleNext._idlePrev = timer._idlePrev;
      timer._idlePrev = timer._idleNext = timer._onTimeout = null;
      timer._destroyed = true;
    }
  }
  timeoutInfo[0] = 0;
  processTimers(0); // finds nothing, and forgets when libuv's timer was to fire
}

function sweepListeners() {
  const events = { __proto__: null };
  for (const [name, listeners] of ownListeners) {
    if (listeners.length > 0) events[name] = listeners.length > 1 ? [...listeners] : listeners[0];
  }
  process._events = events;
  process._eventsCount = ownListeners.filter(([, listeners]) => listeners.length > 0).length;
}

// Returns whether ticks or rejections are still waiting.
function sweep() {
  sweepTimers();
  while (timers.immediateQueue.head !== null) clearImmediate(timers.immediateQueue.head);
  while (ports.length > 0) ports.pop().close();
  for (const store of stores) store.disable();
  stores.clear();
  sweepListeners();
  return tickInfo[0] !== 0 || tickInfo[1] !== 0;
}

const streams = [process.stdout._writableState, process.stderr._writableState];

// Undoes the exit of the last program.
function revive() {
  process._exiting = false;
  process.exitCode = undefined;
  if (process.hasUncaughtExceptionCaptureCallback()) {
    process.setUncaughtExceptionCaptureCallback(null);
  }
  if (mainModulePromise !== undefined) globalThis[mainModulePromise] = undefined;
  // A write during `exit` waits for a tick that never comes.
  for (const stream of streams) stream.afterWriteTickInfo = null;
}

module.exports = { sweep, revive };
