// Knows when a program has nothing left to run, and takes away what it leaves behind. It only
// watches: each callback is still the browser's to schedule, and nothing comes between two of them.
function watchActivity() {
  // A program may declare or replace these.
  const { scheduler } = window;
  const { then } = Promise.prototype;
  const awaited = new Set();
  const cleanUps = [];
  let changes = 0;
  let wake = () => {};

  const release = (key) => {
    changes++;
    if (awaited.delete(key) && awaited.size === 0) wake();
  };
  // Gives the function that ends the wait.
  const hold = (key = Symbol()) => (awaited.add(key), () => release(key));
  const wrap = (holder, name, wrapper) => {
    const native = holder[name];
    holder[name] = {
      [name](...values) {
        changes++;
        return wrapper((...given) => native.apply(this, given), values, this);
      },
    }[name];
    Object.defineProperty(holder[name], "length", { value: native.length });
    return native;
  };
  const listen = EventTarget.prototype.addEventListener;

  function watchCallbacks(family, start, repeats = false) {
    return wrap(window, start, (native, [callback, ...rest]) => {
      if (typeof callback !== "function") return native(callback, ...rest);
      const id = native(function (...values) {
        if (!repeats) release(family + id);
        return callback.apply(this, values);
      }, ...rest);
      if (family === "frame" && document.hidden) cleanUps.push(() => cancelAnimationFrame(id));
      else hold(family + id);
      return id;
    });
  }
  function watchCancelling(family, cancel) {
    wrap(window, cancel, (native, [id]) => (release(family + id), native(id)));
  }
  watchCallbacks("timer", "setTimeout");
  watchCallbacks("timer", "setInterval", true);
  const requestFrame = watchCallbacks("frame", "requestAnimationFrame");
  watchCallbacks("idle", "requestIdleCallback");
  watchCancelling("timer", "clearTimeout");
  watchCancelling("timer", "clearInterval");
  watchCancelling("frame", "cancelAnimationFrame");
  watchCancelling("idle", "cancelIdleCallback");

  const postTask = wrap(Scheduler.prototype, "postTask", (native, [callback, options]) => {
    if (typeof callback !== "function" || !(options?.delay > 0) || options.signal?.aborted) {
      return native(callback, options);
    }
    const done = hold();
    if (options.signal) listen.call(options.signal, "abort", done);
    return native(() => (done(), callback()), options);
  });
  wrap(AbortSignal, "timeout", (native, values) => {
    const signal = native(...values);
    listen.call(signal, "abort", hold());
    return signal;
  });

  const untilSettled = (promise) => {
    const done = hold();
    then.call(promise, done, done);
    return promise;
  };
  wrap(window, "fetch", (native, [, options]) =>
    untilSettled(native("data:application/json,{}", { signal: options?.signal })),
  );
  for (const name of ["text", "json"]) {
    wrap(Response.prototype, name, (native) => untilSettled(native()));
  }

  const afterFrames = (count, then) =>
    count === 0 ? then() : requestFrame(() => afterFrames(count - 1, then));
  for (const kind of [MutationObserver, ResizeObserver, IntersectionObserver]) {
    wrap(kind.prototype, "observe", (native, values, observer) => {
      native(...values);
      cleanUps.push(() => observer.disconnect());
      // A notice may be put off to the second frame, and then comes in a task after it.
      if (kind !== MutationObserver && !document.hidden) afterFrames(3, hold());
    });
  }

  const postToPort = wrap(MessagePort.prototype, "postMessage", (native, all) => native(...all));
  wrap(window, "postMessage", (native, values) => native(...values));
  wrap(Scheduler.prototype, "yield", (native) => native());
  for (const type of ["message", "unhandledrejection", "rejectionhandled"]) {
    listen.call(window, type, () => changes++);
  }

  wrap(EventTarget.prototype, "addEventListener", (native, values, target = window) => {
    if (target === window || target === document || target === document.documentElement) {
      cleanUps.push(() => target.removeEventListener(...values));
    }
    return native(...values);
  });
  const { port1, port2 } = new MessageChannel();
  port1.start();
  // The browser keeps an open port for as long as it has a listener.
  window.MessageChannel = new Proxy(MessageChannel, {
    construct(...values) {
      const channel = Reflect.construct(...values);
      cleanUps.push(() => (channel.port1.close(), channel.port2.close()));
      return channel;
    },
  });

  // A task of its own, in which no timer is nested and no priority is inherited.
  function inNewTask(callback) {
    listen.call(port1, "message", callback, { once: true });
    postToPort.call(port2, null);
  }

  // Messages and events cannot be counted, but they all go before a task of the lowest priority.
  function whenQuiet(callback) {
    const before = changes;
    const look = () => {
      if (awaited.size === 0) return changes === before ? callback() : whenQuiet(callback);
      wake = () => ((wake = () => {}), whenQuiet(callback));
    };
    inNewTask(() => postTask.call(scheduler, look, { priority: "background" }));
  }

  return {
    hold,
    inNewTask,
    whenQuiet,
    afterFrames,
    // A timer would use up a handle, which the program may print.
    afterDelay: (delay, callback) => postTask.call(scheduler, callback, { delay }),
    cleanUp() {
      for (const cleanUp of cleanUps.splice(0)) cleanUp();
      for (const type of ["error", "message", "unhandledrejection", "rejectionhandled", "click"]) {
        window[`on${type}`] = document[`on${type}`] = null;
      }
    },
  };
}
