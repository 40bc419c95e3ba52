/*---
format: 1
description: An unheard error event throws its argument if that inherits from Error.prototype.
host: node
goal: commonjs
allowed:
  - [true undefined]
---*/
const EventEmitter = require('events');
function MyError(m) { this.message = m; }
MyError.prototype = Object.create(Error.prototype);
try {
  new EventEmitter().emit('error', new MyError('boom'));
} catch (e) {
  console.log(e instanceof MyError, e.code);
}
