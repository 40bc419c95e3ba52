/*---
format: 1
description: Node's own promises look for an inherited then.
host: node
goal: commonjs
allowed:
  - ['2', '4', '6']
---*/
let n = 0;
Object.defineProperty(Object.prototype, 'then', {get() { n++; }, configurable: true});
const {once, on, EventEmitter} = require('node:events');
const e = new EventEmitter();
(async () => {
  setImmediate(() => e.emit('x'));
  await once(e, 'x');
  console.log(n);
  setImmediate(() => e.emit('x'));
  for await (const _ of on(e, 'x')) break;
  console.log(n);
  await require('node:fs').promises.readFile(__filename);
  console.log(n);
})();
