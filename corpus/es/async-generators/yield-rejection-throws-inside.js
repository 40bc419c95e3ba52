/*---
description: Yielding a rejected promise throws at the yield.
spec: https://tc39.es/ecma262/#sec-yield
host: es
goal: script
allowed:
  - [caught-inside, fulfilled]
forbidden:
  - order: [rejected]
    because: The operand is awaited by the generator, not by its consumer.
---*/
(async function* () {
  try { yield Promise.reject(); } catch (error) { console.log("caught-inside"); }
})().next().then(() => console.log("fulfilled"), () => console.log("rejected"));
