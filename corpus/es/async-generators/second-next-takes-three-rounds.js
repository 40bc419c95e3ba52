/*---
description: A second next, made at once, is answered one round after the first.
spec: https://tc39.es/ecma262/#sec-asyncgeneratorenqueue
host: es
goal: script
allowed:
  - [t1, first, t2, second, t3]
forbidden:
  - order: [t1, first, second, t2, t3]
    because: Requests are served one at a time.
---*/
const iterator = (async function* () { yield 1; yield 2; })();
iterator.next().then(() => console.log("first"));
iterator.next().then(() => console.log("second"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
