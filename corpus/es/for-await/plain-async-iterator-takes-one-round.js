/*---
description: An async iterator that returns plain results costs one round for each step.
spec: https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
host: es
goal: script
allowed:
  - [item-2, t1, item-1, t2, ended, t3, t4, t5, t6]
forbidden:
  - order: [item-2, t1, item-1, t2, t3, t4, t5, ended, t6]
    because: Only a sync iterator's values are unwrapped as well.
---*/
let left = 2;
const source = {
  [Symbol.asyncIterator]() { return this; },
  next: () => ({ done: left === 0, value: "item-" + left-- }),
};
(async () => {
  for await (const item of source) console.log(item);
  console.log("ended");
})();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 6; i++) ruler = ruler.then(() => console.log("t" + i));
