/*---
description: finally passes a result on two jobs later than then does, unless its callback throws.
spec: https://tc39.es/ecma262/#sec-promise.prototype.finally
host: es
goal: script
allowed:
  - [t1, threw, plain-then, t2, t3, fulfilled, rejected, promise-result, t4, t5, t6]
forbidden:
  - order: [t1, fulfilled, threw, plain-then, t2, t3, rejected, promise-result, t4, t5, t6]
    because: finally is not a then with the same handler twice.
---*/
Promise.resolve().finally(() => {}).then(() => console.log('fulfilled'));
Promise.reject(0).finally(() => {}).catch(() => console.log('rejected'));
Promise.resolve().finally(() => Promise.resolve()).then(() => console.log('promise-result'));
Promise.resolve().finally(() => { throw 0; }).catch(() => console.log('threw'));
Promise.resolve().then(() => {}).then(() => console.log('plain-then'));
let ruler = Promise.resolve();
for (let i = 1; i <= 6; i++) ruler = ruler.then(() => console.log('t' + i));
