/*---
format: 1
description: An error counts as handled if process.emit returns true.
host: node
goal: commonjs
allowed:
  - [alive]
---*/
process.emit = () => true;
Promise.reject(new Error('x'));
setTimeout(() => {
  throw 1;
});
setTimeout(() => console.log('alive'), 20);
