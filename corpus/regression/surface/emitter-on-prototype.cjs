/*---
format: 1
description: Objects that inherit from one emitter share its listeners.
host: node
goal: commonjs
allowed:
  - [listener of a, 'true']
---*/
const EventEmitter = require('events');
function Job() {}
Job.prototype = new EventEmitter();
const a = new Job(), b = new Job();
a.on('done', () => console.log('listener of a'));
console.log(b.emit('done'));
