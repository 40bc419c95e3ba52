/*---
description: A return queued behind a next waits for the yield, then awaits its own argument.
spec: https://tc39.es/ecma262/#sec-asyncgeneratorunwrapyieldresumption
host: es
goal: script
allowed:
  - [t1, next, t2, returned, t3]
forbidden:
  - order: [returned, t1, next, t2, t3]
    because: return does not jump the queue.
---*/
const iterator = (async function* () { yield 1; })();
iterator.next().then(() => console.log("next"));
iterator.return().then(() => console.log("returned"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
