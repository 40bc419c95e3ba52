/*---
format: 1
description: A captured rejection goes to the method under captureRejectionSymbol.
host: node
goal: commonjs
allowed:
  - [hook x]
---*/
const E = require('events');
class A extends E {
  constructor() { super({captureRejections: true}); }
  [E.captureRejectionSymbol](e, n) { console.log('hook', n); }
}
const a = new A();
a.on('x', async () => {
  throw 1;
});
a.emit('x');
