/*---
description: A settled promise returned from a handler delays the next link by two rounds.
spec: https://tc39.es/ecma262/#sec-newpromisereactionjob
host: es
goal: script
allowed:
  - [t1, t2, t3, done, t4]
forbidden:
  - order: [t1, done, t2, t3, t4]
    because: Returning a settled promise is slower than returning its value.
---*/
Promise.resolve().then(() => Promise.resolve()).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log("t" + i));
