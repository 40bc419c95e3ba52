/*---
format: 1
description: An unhandled rejection is reported in the store of the code that rejected the promise.
host: node
since: 24
goal: commonjs
allowed:
  - [tick in ticker, unhandled in rejecter]
---*/
const scope = new (require('node:async_hooks').AsyncLocalStorage)();
process.on('unhandledRejection', () => console.log('unhandled in', scope.getStore()));
const deferred = scope.run('maker', () => Promise.withResolvers());
scope.run('rejecter', () => deferred.reject(new Error('x')));
scope.run('ticker', () => process.nextTick(() => console.log('tick in', scope.getStore())));
