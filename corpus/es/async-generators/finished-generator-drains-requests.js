/*---
description: When the body ends, all waiting next requests are answered in the same job.
spec: https://tc39.es/ecma262/#sec-asyncgeneratordrainqueue
host: es
goal: script
allowed:
  - [t1, first, second, third, t2, t3, t4]
forbidden:
  - order: [t1, first, second, t2, t3, third, t4]
    because: A finished generator takes no job for a next.
---*/
const iterator = (async function* () { await null; })();
iterator.next().then(() => console.log("first"));
iterator.next().then(() => console.log("second"));
iterator.next().then(() => console.log("third"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log("t" + i));
