/*---
format: 1
description: The console writes through a replaced process.stdout.write.
host: node
goal: commonjs
allowed:
  - [direct, captured]
---*/
const write = process.stdout.write;
const held = [];
process.stdout.write = (text) => held.push(text);
console.log('captured');
process.stdout.write = write;
console.log('direct');
setImmediate(() => held.forEach((text) => process.stdout.write(text)));
