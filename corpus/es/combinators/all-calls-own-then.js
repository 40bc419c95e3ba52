/*---
description: Unlike await, Promise.all calls the then property of a native promise.
spec: https://tc39.es/ecma262/#sec-performpromiseall
host: es
goal: script
allowed:
  - [own-then, main, done]
forbidden:
  - order: [main, done]
    because: It subscribes with an ordinary method call.
---*/
const promise = Promise.resolve();
promise.then = (go) => { console.log("own-then"); go(); };
Promise.all([promise]).then(() => console.log("done"));
console.log("main");
