/*---
description: An object whose then is no function fulfils the promise directly.
spec: https://tc39.es/ecma262/#sec-promise-resolve-functions
host: es
goal: script
allowed:
  - [done, t1, t2]
forbidden:
  - order: [t1, done, t2]
    because: Only a callable then makes a thenable.
---*/
Promise.resolve({ then: 1 }).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
