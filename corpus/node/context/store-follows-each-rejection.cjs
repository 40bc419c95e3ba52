/*---
format: 1
description: A tick, a microtask and a timer each keep their store, as far as the report of their
  rejection.
host: node
since: 18
goal: commonjs
allowed:
  - [tick 3, job 2, timer 1]
---*/
const { AsyncLocalStorage } = require('node:async_hooks');
const scope = new AsyncLocalStorage();
process.on('unhandledRejection', (label) => console.log(label, scope.getStore()));
scope.run(1, () => { setTimeout(() => { Promise.reject('timer'); }, 1); });
scope.run(2, () => { queueMicrotask(() => { Promise.reject('job'); }); });
scope.run(3, () => { process.nextTick(() => { Promise.reject('tick'); }); });
