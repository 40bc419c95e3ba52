// Plays the host `es` on a bare shell, for one program after another. The jobs and their queue are
// the engine's own. `shell` has the expressions of the engine's description.
function driver(shell, preload, programs) {
  'use strict';

  const [UNCAUGHT_ERROR, UNSETTLED_MODULE] = [1, 13];
  const WIDEST_OBJECT = 60;
  const MOST_MEMBERS = 6;
  const { print, after_jobs: afterJobs, run_script: runScript = eval } = shell;
  const { run_module: runModule, finish = () => {} } = shell;
  // A program that has a process to itself may change any of these.
  const { stringify } = JSON;
  const then = Function.prototype.call.bind(Promise.prototype.then);
  // Most shells have no queueMicrotask. A reaction to a settled promise is one job just the same.
  const settled = Promise.resolve();
  const enqueue = globalThis.queueMicrotask ?? ((callback) => then(settled, callback));

  let outcome = null; // of the running program, once it has one

  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const report = (value) => print(`tickwise:${stringify(value).replace(/[^ -~]/g, escape)}`);

  function fail(error) {
    if (outcome !== null) return;
    outcome = { code: UNCAUGHT_ERROR };
    try {
      outcome.error = `Uncaught ${String(error)}\n`;
    } catch (unprintable) {
      // The exit code says enough.
    }
  }

  // As Node prints the value, or undefined if that takes its whole formatter.
  function format(value, isMember) {
    if (typeof value === 'string') {
      if (!isMember) return value;
      return /^[ -&(-[\]-~]*$/.test(value) ? `'${value}'` : undefined;
    }
    if (typeof value === 'bigint') return `${value}n`;
    if (Object(value) !== value) return Object.is(value, -0) ? '-0' : String(value);
    const isArray = Object.getPrototypeOf(value) === Array.prototype;
    if (!isArray && Object.getPrototypeOf(value) !== Object.prototype) return undefined;
    const keys = Object.keys(value);
    const members = keys.map((key) => {
      const member = Object.getOwnPropertyDescriptor(value, key);
      const isPlain = 'value' in member && Object(member.value) !== member.value;
      const text = isPlain && (isArray ? /^\d+$/ : /^[a-z_]\w*$/i).test(key) && format(member.value, true);
      return text && !isArray ? `${key}: ${text}` : text;
    });
    const text = members.length > 0 ? ` ${members.join(', ')} ` : '';
    const isWhole = members.every(Boolean) && (!isArray || keys.length === value.length);
    if (!isWhole || keys.length > MOST_MEMBERS || text.length > WIDEST_OBJECT) return undefined;
    return isArray ? `[${text}]` : `{${text}}`;
  }

  function log(...values) {
    if (outcome !== null) return;
    const texts = values.map((value) => format(value, false));
    if (texts.includes(undefined) || (texts.length > 1 && texts[0].includes('%'))) {
      outcome = { obstacle: "it prints a value that takes Node's console to format" };
    } else {
      report(texts.join(' '));
    }
  }

  const quiet = () => {};
  globalThis.console = { log, info: log, debug: log, warn: quiet, error: quiet };
  // What a shell does with an exception from a callback is no matter of the language.
  globalThis.queueMicrotask = function queueMicrotask(callback) {
    if (typeof callback !== 'function') throw new TypeError('queueMicrotask needs a function');
    enqueue(() => {
      try {
        callback();
      } catch (error) {
        fail(error);
      }
    });
  };

  function run(index) {
    if (index === programs.length) return finish();
    const { source, path } = programs[index];
    let atEnd = () => ({ code: 0 });
    outcome = null;
    try {
      if (path === undefined) {
        runScript(source);
      } else if (runModule === undefined) {
        outcome = { obstacle: 'the description of this engine loads no modules' };
      } else {
        atEnd = () => ({ code: UNSETTLED_MODULE });
        then(
          runModule(path),
          () => void (atEnd = () => ({ code: 0 })),
          (error) => void (atEnd = () => (fail(error), outcome)),
        );
      }
    } catch (error) {
      fail(error);
    }
    return afterJobs(() => {
      report(outcome || atEnd());
      run(index + 1);
    });
  }

  runScript(preload);
  run(0);
}
