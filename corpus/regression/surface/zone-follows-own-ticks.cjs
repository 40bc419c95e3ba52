/*---
format: 1
description: Warnings and write callbacks are queued with whatever process.nextTick is.
host: node
goal: commonjs
allowed:
  - [A, B]
---*/
const nt = process.nextTick;
let zone = 'none';
process.nextTick = (f, ...a) => {
  const z = zone;
  nt(() => {
    zone = z;
    f(...a);
    zone = 'none';
  });
};
process.on('warning', () => console.log(zone));
zone = 'A';
process.emitWarning('x');
zone = 'B';
process.stdout.write('', () => console.log(zone));
zone = 'none';
