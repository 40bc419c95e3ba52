/*---
description: then builds its result with the subclass's constructor before it returns.
spec: https://tc39.es/ecma262/#sec-promise.prototype.then
host: es
goal: script
allowed:
  - [construct, resolved, construct, main, then]
forbidden:
  - order: [construct, resolved, main, then]
    because: The derived promise comes from the species constructor.
---*/
class Logged extends Promise {
  constructor(executor) { console.log("construct"); super(executor); }
}
const promise = Logged.resolve();
console.log("resolved");
promise.then(() => console.log("then"));
console.log("main");
