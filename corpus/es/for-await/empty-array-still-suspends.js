/*---
description: for await suspends even when there is nothing to iterate.
spec: https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation
host: es
goal: script
allowed:
  - [t1, ended, t2]
forbidden:
  - order: [ended, t1, t2]
    because: The result that says done is unwrapped first, then awaited.
---*/
(async () => {
  for await (const item of []) console.log("body");
  console.log("ended");
})();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
