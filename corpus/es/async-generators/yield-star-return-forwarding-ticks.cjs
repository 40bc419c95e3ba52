/*---
description: A return request passes through yield* to the delegate, with an await at each step.
spec: https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [t1, t2, first, t3, inner-finally, t4, outer-finally, t5, return-r, t6, t7, t8, t9, t10]
forbidden:
  - order: [t1, t2, first, t3, outer-finally, inner-finally, t4, t5, return-r, t6, t7, t8, t9, t10]
    because: The delegate is closed first.
---*/
async function* inner() { try { yield 'a'; } finally { console.log('inner-finally'); } }
async function* outer() { try { yield* inner(); } finally { console.log('outer-finally'); } }
const it = outer();
it.next().then(() => console.log('first'));
it.return('r').then((r) => console.log('return-' + r.value));
let ruler = Promise.resolve();
for (let i = 1; i <= 10; i++) ruler = ruler.then(() => console.log('t' + i));
