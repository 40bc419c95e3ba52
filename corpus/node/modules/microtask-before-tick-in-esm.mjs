/*---
format: 1
description: An ES module body runs inside a microtask, so its promise jobs beat its ticks.
spec: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
host: node
until: '26.13'
goal: module
allowed:
  - [main, job-a, job-b, job-c, tick-a, tick-b]
forbidden:
  - order: [main, tick-a, tick-b, job-a, job-b, job-c]
    because: That is the order of CommonJS.
---*/
process.nextTick(() => console.log('tick-a'));
Promise.resolve().then(() => console.log('job-a')).then(() => console.log('job-c'));
queueMicrotask(() => console.log('job-b'));
process.nextTick(() => console.log('tick-b'));
console.log('main');
