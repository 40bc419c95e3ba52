/*---
description: Among settled inputs Promise.race takes the first listed, in the second round.
spec: https://tc39.es/ecma262/#sec-performpromiserace
host: es
goal: script
allowed:
  - [t1, listed, t2]
forbidden:
  - order: [listed, t1, t2]
    because: Even a settled input reports through a reaction job.
---*/
const older = Promise.resolve("older");
Promise.race([Promise.resolve("listed"), older, "plain"]).then((value) => console.log(value));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
