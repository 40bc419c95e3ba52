/*---
description: Promise.any takes the first fulfilment, in the second round.
spec: https://tc39.es/ecma262/#sec-performpromiseany
host: es
goal: script
allowed:
  - [t1, b, t2, t3]
forbidden:
  - order: [t1, t2, b, t3]
    because: An earlier rejection costs no round.
---*/
Promise.any([Promise.reject("a"), Promise.resolve("b")]).then((value) => console.log(value));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
