/*---
format: 1
description: Changing the listeners under an emit copies their array.
host: node
goal: commonjs
allowed:
  - [a, b, c, a, '[', '  [Function: c],', '  [Function: c],', '  [Function: a],', '  Symbol(events.emitting):
      0', ']']
---*/
const E = require('events');
const e = new E();
const a = () => {
  e.off('x', b);
  e.prependListener('x', c);
  console.log('a');
}, b = () => console.log('b'), c = () => console.log('c');
e.on('x', a).on('x', b);
e.emit('x');
e.emit('x');
console.log(e._events.x);
