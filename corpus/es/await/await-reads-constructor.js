/*---
description: await reads a promise's constructor property before it suspends.
spec: https://tc39.es/ecma262/#sec-promise-resolve
host: es
goal: script
allowed:
  - [read, main, done]
forbidden:
  - order: [main, done]
    because: That read decides whether the promise can be reused.
---*/
const promise = Object.defineProperty(Promise.resolve(), "constructor", {
  get() { console.log("read"); return Promise; },
});
(async () => { await promise; console.log("done"); })();
console.log("main");
