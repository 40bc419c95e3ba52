/*---
description: >-
  Promise.allSettled over settled inputs fulfils in the second round, rejections included.
spec: https://tc39.es/ecma262/#sec-performpromiseallsettled
host: es
goal: script
allowed:
  - [t1, done, t2, t3]
forbidden:
  - order: [t1, t2, done, t3]
    because: It does not wrap each input in a catch of its own.
---*/
Promise.allSettled([Promise.reject(), Promise.resolve()]).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
