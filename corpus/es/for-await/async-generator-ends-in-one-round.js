/*---
description: >-
  Over an async generator, for await takes two rounds for each item and one to find the end.
spec: https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
host: es
goal: script
allowed:
  - [t1, a, t2, t3, b, t4, ended, t5, t6]
forbidden:
  - order: [t1, a, t2, t3, b, t4, t5, ended, t6]
    because: The end of a generator awaits no value.
---*/
async function* source() { yield "a"; yield "b"; }
(async () => {
  for await (const item of source()) console.log(item);
  console.log("ended");
})();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 6; i++) ruler = ruler.then(() => console.log("t" + i));
