/*---
format: 1
description: process starts with Node's own listeners.
host: node
goal: commonjs
allowed:
  - ['1 [ ''newListener'', ''removeListener'', ''warning'' ]']
---*/
console.log(process.listenerCount('warning'), process.eventNames());
