/*---
description: Queued next and return requests settle in order, with return awaiting its value first.
spec: https://tc39.es/ecma262/#sec-asyncgeneratorenqueue
host: es
goal: script
allowed:
  - [after-a, t1, next-a, t2, next-b, finally, t3, return-r, done-true, t4, t5, t6]
forbidden:
  - order: [after-a, t1, return-r, next-a, t2, next-b, finally, t3, done-true, t4, t5, t6]
    because: return does not overtake earlier requests.
---*/
async function* gen() {
  try { yield 'a'; console.log('after-a'); yield 'b'; console.log('after-b'); } finally { console.log('finally'); }
}
const it = gen();
it.next().then((r) => console.log('next-' + r.value));
it.next().then((r) => console.log('next-' + r.value));
it.return('r').then((r) => console.log('return-' + r.value));
it.next().then((r) => console.log('done-' + r.done));
let ruler = Promise.resolve();
for (let i = 1; i <= 6; i++) ruler = ruler.then(() => console.log('t' + i));
