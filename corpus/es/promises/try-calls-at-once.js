/*---
description: Promise.try calls its function synchronously, and a value is ready in the first round.
spec: https://tc39.es/ecma262/#sec-promise.try
host: es
goal: script
allowed:
  - [called, main, done, t1, t2]
forbidden:
  - order: [called, main, t1, done, t2]
    because: It is not Promise.resolve().then(f).
---*/
Promise.try(() => console.log("called")).then(() => console.log("done"));
console.log("main");
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
