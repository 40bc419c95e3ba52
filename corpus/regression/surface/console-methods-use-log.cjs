/*---
format: 1
description: count, group and table print through console.log.
host: node
goal: commonjs
allowed:
  - ['spy default: 1', spy g, '  i', spy ┌─────────┬───┐, │ (index) │ a │, ├─────────┼───┤, │
      0       │ 1 │, └─────────┴───┘, '1', d]
---*/
const log = console.log;
console.log = (...a) => log('spy', ...a);
console.count();
console.group('g');
console.info('i');
console.groupEnd();
console.table([{a: 1}]);
console.dir(1);
console.debug('d');
