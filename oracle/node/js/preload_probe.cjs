// Runs after a preloaded file, and says whether that exports hooks and whether it fakes the timers.
'use strict';

const { writeSync } = require('fs');
const { load, begin, end } = require('./preload_hooks.cjs');

// The file may be a module that cannot be required, or may plant a fault in the timers.
function holds(test) {
  try {
    return test();
  } catch {
    return false;
  }
}

const hasHooks = holds(() =>
  ['beforeProgram', 'runOut', 'afterProgram'].some((name) => typeof load()[name] === 'function'),
);

// Only Node, from 17 on, tells of its timers.
function makesNoTimer() {
  if (process.versions.bun || process.versions.deno) return hasHooks;
  const count = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  const before = count();
  const timer = setTimeout(() => {}, 100);
  const isFake = count() === before;
  clearTimeout(timer);
  return isFake;
}

if (hasHooks) {
  begin();
  writeSync(1, 'tickwise:hooks\n');
}
if (holds(makesNoTimer)) writeSync(1, 'tickwise:fake-timers\n');
end();
