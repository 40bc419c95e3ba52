/*---
format: 1
description: An emit goes through the very array that _events holds.
host: node
goal: commonjs
allowed:
  - [f, g, f, '3']
---*/
const E = require('events');
const e = new E();
const f = () => console.log('f');
e.on('a', f);
e.on('a', () => {
  e._events.a.push(f);
  console.log('g');
});
e.emit('a');
console.log(e.listenerCount('a'));
