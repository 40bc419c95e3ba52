/*---
description: A rejected promise returned from finally replaces the value, after the usual delay.
spec: https://tc39.es/ecma262/#sec-promise.prototype.finally
host: es
goal: script
allowed:
  - [t1, t2, t3, rejected, t4]
forbidden:
  - order: [t1, rejected, t2, t3, t4]
    because: Only a throw takes the short way.
---*/
Promise.resolve().finally(() => Promise.reject()).then(() => console.log("fulfilled"), () => console.log("rejected"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log("t" + i));
