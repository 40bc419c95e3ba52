/*---
description: Over an array, for await takes two rounds for each item and two to find the end.
spec: https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation
host: es
goal: script
allowed:
  - [t1, a, t2, t3, b, t4, t5, ended, t6]
forbidden:
  - order: [t1, a, t2, t3, b, ended, t4, t5, t6]
    because: The final result is unwrapped and awaited like the others.
---*/
(async () => {
  for await (const item of [Promise.resolve("a"), Promise.resolve("b")]) console.log(item);
  console.log("ended");
})();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 6; i++) ruler = ruler.then(() => console.log("t" + i));
