/*---
format: 1
description: noDeprecation drops a deprecation warning, and throwDeprecation throws it from a
  tick.
host: node
goal: commonjs
allowed:
  - [uncaught thrown]
---*/
process.on('warning', (warning) => console.log('warning', warning.message));
process.on('uncaughtException', (failure) => console.log('uncaught', failure.message));
process.noDeprecation = true;
process.emitWarning('muted', 'DeprecationWarning');
process.noDeprecation = false;
process.throwDeprecation = true;
process.emitWarning('thrown', 'DeprecationWarning');
