/*---
description: throw on an unstarted generator rejects at once, without entering the body.
spec: https://tc39.es/ecma262/#sec-asyncgenerator-prototype-throw
host: es
goal: script
allowed:
  - [rejected, t1, t2]
forbidden:
  - order: [t1, rejected, t2]
    because: Unlike return, throw does not await its argument.
---*/
(async function* () {
  try { yield; } catch (error) { console.log("caught-inside"); }
})().throw(new Error("x")).catch(() => console.log("rejected"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
