/*---
format: 1
description: once and events.once go through a subclass's on and removeListener.
host: node
goal: commonjs
allowed:
  - [on x, on y, on error, rm x, x, rm y, rm error, y]
---*/
const E = require('events');
class A extends E {
  on(n, f) {
    console.log('on', n);
    return super.on(n, f);
  }
  removeListener(n, f) {
    console.log('rm', n);
    return super.removeListener(n, f);
  }
}
const a = new A();
a.once('x', () => console.log('x'));
E.once(a, 'y').then(() => console.log('y'));
a.emit('x');
a.emit('y');
