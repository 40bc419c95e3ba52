/*---
description: A next that reaches the end of the body is fulfilled when it returns.
spec: https://tc39.es/ecma262/#sec-asyncgeneratorstart
host: es
goal: script
allowed:
  - [done, t1, t2]
forbidden:
  - order: [t1, done, t2]
    because: Falling off the end awaits nothing.
---*/
(async function* () {})().next().then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
