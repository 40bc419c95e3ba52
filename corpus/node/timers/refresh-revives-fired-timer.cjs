/*---
description: >-
  refresh() re-arms a one-shot timer both from inside its callback and after it has finished.
spec: https://nodejs.org/api/timers.html#timeoutrefresh
host: node
goal: commonjs
allowed:
  - [run-1, run-2, revive, run-3, exit]
forbidden:
  - order: [run-1, run-2, revive, exit]
    because: A timer that has fired keeps its callback.
---*/
let runs = 0;
const t = setTimeout(() => {
  console.log('run-' + ++runs);
  if (runs === 1) t.refresh();
  if (runs === 2) setImmediate(() => { console.log('revive'); t.refresh(); });
}, 2);
process.on('exit', () => console.log('exit'));
