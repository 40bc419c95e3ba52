/*---
description: The first value of yield* over an array arrives in the third round.
spec: https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [t1, t2, done, t3, t4]
forbidden:
  - order: [t1, t2, t3, done, t4]
    because: The extra await of each value was dropped between V8 10.2 and 11.3.
---*/
(async function* () { yield* ["v"]; })().next().then(() => console.log("done"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log("t" + i));
