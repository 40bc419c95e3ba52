/*---
description: >-
  Resolving with a settled promise costs one job to call its then and one for the reaction.
spec: https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
host: es
goal: script
allowed:
  - [t1, t2, done, t3]
forbidden:
  - order: [done, t1, t2, t3]
    because: The state of the inner promise is not copied.
---*/
new Promise((resolve) => resolve(Promise.resolve())).then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
