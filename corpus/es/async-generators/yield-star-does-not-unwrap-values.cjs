/*---
description: A promise yielded by a hand-written async iterator passes through yield* still wrapped.
spec: https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [t1, wrapped, t2, t3, t4]
forbidden:
  - order: [t1, t2, unwrapped, t3, t4]
    because: Only a plain yield awaits its operand.
---*/
const source = {
  [Symbol.asyncIterator]() { return this; },
  next() { return { done: false, value: Promise.resolve('v') }; },
};
(async function* () { yield* source; })().next()
  .then((r) => console.log(r.value === 'v' ? 'unwrapped' : 'wrapped'));
let ruler = Promise.resolve();
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log('t' + i));
