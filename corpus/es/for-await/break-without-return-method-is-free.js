/*---
description: break does not suspend when the async iterator has no return method.
spec: https://tc39.es/ecma262/#sec-asynciteratorclose
host: es
goal: script
allowed:
  - [left, t1, t2]
forbidden:
  - order: [t1, left, t2]
    because: There is nothing to await.
---*/
const source = { [Symbol.asyncIterator]() { return this; }, next: () => ({ done: false }) };
(async () => {
  for await (const item of source) break;
  console.log("left");
})();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
