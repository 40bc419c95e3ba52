/*---
format: 1
description: promisify(setTimeout) is whatever timers/promises exports at that moment.
host: node
goal: commonjs
allowed:
  - [fake, p]
---*/
const {promisify} = require('util');
const tp = require('timers/promises');
tp.setTimeout = async () => console.log('fake');
promisify(setTimeout)(1).then(() => console.log('p'));
