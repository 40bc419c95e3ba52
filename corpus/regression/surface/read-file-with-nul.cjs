/*---
format: 1
description: A path with a null byte makes readFile throw at once.
host: node
goal: commonjs
allowed:
  - [threw, sync]
---*/
try {
  require('node:fs').readFile('a\0b', () => console.log('cb'));
} catch {
  console.log('threw');
}
console.log('sync');
