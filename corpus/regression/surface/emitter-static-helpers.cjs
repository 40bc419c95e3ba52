/*---
format: 1
description: The module's functions ask an emitter about its listeners.
host: node
goal: commonjs
allowed:
  - [1 10 1]
---*/
const E = require('events');
const e = new E();
e.on('a', () => {});
console.log(E.getEventListeners(e, 'a').length, E.getMaxListeners(e), E.listenerCount(e, 'a'));
