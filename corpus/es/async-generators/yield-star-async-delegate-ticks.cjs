/*---
description: yield* over an async generator forwards each value without awaiting it a second time.
spec: https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [t1, t2, a, t3, t4, b, delegate-done, t5, end, t6, t7, t8, t9]
forbidden:
  - order: [t1, t2, t3, a, t4, t5, t6, b, delegate-done, t7, end, t8, t9]
    because: Engines up to V8 10.2 awaited each value again.
---*/
async function* inner() { yield 'a'; yield 'b'; }
async function* outer() { yield* inner(); console.log('delegate-done'); }
const it = outer();
it.next().then((r) => console.log(r.value));
it.next().then((r) => console.log(r.value));
it.next().then(() => console.log('end'));
let ruler = Promise.resolve();
for (let i = 1; i <= 9; i++) ruler = ruler.then(() => console.log('t' + i));
