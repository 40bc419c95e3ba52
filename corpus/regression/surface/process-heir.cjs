/*---
format: 1
description: An heir of process shares its listeners.
host: node
goal: commonjs
allowed:
  - ['1', heir]
---*/
const p = Object.create(process);
p.on('exit', () => console.log('heir'));
console.log(process.listenerCount('exit'));
