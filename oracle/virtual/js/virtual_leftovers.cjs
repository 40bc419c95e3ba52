// Keeps track of what a program could leave running for ever in Bun or Deno, and removes it.
'use strict';

const timers = require('timers/promises');

const { clearInterval } = globalThis;
const undo = [];
let hasScheduled = false;
let ownListeners = new Map();

function watch(owner, name, trap, end) {
  owner[name] = new Proxy(owner[name], {
    [trap](...parts) {
      const handle = Reflect[trap](...parts);
      hasScheduled = true;
      if (end !== undefined) undo.push(() => end(handle));
      return handle;
    },
  });
}

function watchAll() {
  watch(globalThis, 'setTimeout', 'apply');
  watch(globalThis, 'setImmediate', 'apply');
  watch(globalThis, 'setInterval', 'apply', clearInterval);
  watch(timers, 'setInterval', 'apply', (beats) => beats.return());
  watch(globalThis, 'MessageChannel', 'construct', ({ port1, port2 }) => {
    port1.close();
    port2.close();
  });
}

// From here on, every listener that the process gets is a program's.
function keepListeners() {
  ownListeners = new Map(process.eventNames().map((name) => [name, process.listeners(name)]));
  watchAll();
}

function sweep() {
  while (undo.length > 0) undo.pop()();
  for (const name of process.eventNames()) {
    for (const listener of process.listeners(name)) {
      if (!ownListeners.get(name)?.includes(listener)) process.off(name, listener);
    }
  }
}

// Whether a timer, an immediate or a port has been made since this was last asked.
function takeWhetherScheduled() {
  const answer = hasScheduled;
  hasScheduled = false;
  return answer;
}

module.exports = { keepListeners, sweep, takeWhetherScheduled };
