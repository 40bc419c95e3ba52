/*---
description: Promise jobs from a beforeExit listener run, and do not cause a second beforeExit.
spec: https://nodejs.org/api/process.html#event-beforeexit
host: node
goal: commonjs
allowed:
  - [before-exit-1, job-1, job-2, exit]
forbidden:
  - order: [before-exit-1, job-1, job-2, before-exit-2, exit]
    because: Microtasks do not make the loop alive.
---*/
let calls = 0;
process.on('beforeExit', () => {
  console.log('before-exit-' + ++calls);
  if (calls === 1) Promise.resolve().then(() => console.log('job-1')).then(() => console.log('job-2'));
});
process.on('exit', () => console.log('exit'));
