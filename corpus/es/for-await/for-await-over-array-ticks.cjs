/*---
description: >-
  for await over a sync iterable takes two jobs a step, and two more to close it on break.
spec: https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation
host: es
goal: script
allowed:
  - [t1, a, x, t2, t3, b, broke, t4, t5, ended, t6, t7, t8]
forbidden:
  - order: [a, t1, x, t2, t3, b, broke, t4, t5, ended, t6, t7, t8]
    because: The value is unwrapped by one job, and the result awaited by another.
---*/
(async () => {
  for await (const v of ['a', Promise.resolve('b')]) console.log(v);
  console.log('ended');
})();
(async () => {
  for await (const v of (function* () { yield 'x'; yield 'y'; })()) { console.log(v); break; }
  console.log('broke');
})();
let ruler = Promise.resolve();
for (let i = 1; i <= 8; i++) ruler = ruler.then(() => console.log('t' + i));
