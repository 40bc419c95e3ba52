/*---
description: A value leaves finally three rounds after the callback is due.
spec: https://tc39.es/ecma262/#sec-promise.prototype.finally
host: es
goal: script
allowed:
  - [finally, t1, t2, t3, done, t4]
forbidden:
  - order: [finally, t1, done, t2, t3, t4]
    because: finally returns a promise from its handler, which has to be adopted.
---*/
Promise.resolve().finally(() => console.log("finally")).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log("t" + i));
