/*---
description: >-
  Returning a promise from an async function takes three jobs, return await two, a value one.
spec: https://tc39.es/ecma262/#sec-asyncblockstart
host: es
goal: script
allowed:
  - [return-value, t1, return-await, t2, return-promise, resolve-promise, t3, then-promise, t4, t5]
forbidden:
  - order: [return-value, t1, return-promise, return-await, t2, resolve-promise, t3, then-promise, t4, t5]
    because: Leaving out the await is slower, not faster.
---*/
const done = Promise.resolve();
(async () => done)().then(() => console.log('return-promise'));
(async () => await done)().then(() => console.log('return-await'));
(async () => 0)().then(() => console.log('return-value'));
new Promise((go) => go(done)).then(() => console.log('resolve-promise'));
done.then(() => done).then(() => console.log('then-promise'));
let ruler = Promise.resolve();
for (let i = 1; i <= 5; i++) ruler = ruler.then(() => console.log('t' + i));
