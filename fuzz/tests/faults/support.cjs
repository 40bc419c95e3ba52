// What the planted faults share. Loaded alone, it changes no order.
'use strict';

const QUEUES = {
  tick: [process, 'nextTick'],
  microtask: [globalThis, 'queueMicrotask'],
  timeout: [globalThis, 'setTimeout'],
  interval: [globalThis, 'setInterval'],
  immediate: [globalThis, 'setImmediate'],
  reaction: [Promise.prototype, 'then'],
};

// The running callback, as { kind, parent }, where the parent is the one that queued it.
let running = null;

// Puts `faulty(real, ...args)` in the place of a method. `real` is bound to the receiver.
function replace(owner, name, faulty) {
  const real = owner[name];
  owner[name] = function (...args) {
    return faulty.call(this, real.bind(this), ...args);
  };
}

function tracked(kind, callback) {
  if (typeof callback !== 'function') return callback;
  const task = { kind, parent: running };
  return function (...args) {
    const outer = running;
    running = task;
    try {
      return callback.apply(this, args);
    } finally {
      running = outer;
    }
  };
}

for (const [kind, [owner, name]] of Object.entries(QUEUES)) {
  replace(owner, name, (real, first, ...rest) => {
    if (kind === 'reaction') rest[0] = tracked(kind, rest[0]);
    return real(tracked(kind, first), ...rest);
  });
}

// Whether the running callback is of the first kind, was queued by one of the second, and so on.
function inside(...kinds) {
  let task = running;
  for (const kind of kinds) {
    if (task?.kind !== kind) return false;
    task = task.parent;
  }
  return true;
}

const aJobLater = (promise) => promise.then((value) => value);

module.exports = { aJobLater, inside, replace, tracked };
