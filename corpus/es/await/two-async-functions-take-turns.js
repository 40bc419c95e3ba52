/*---
description: Two async functions alternate at each await.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [a1, b1, a2, b2]
forbidden:
  - order: [a1, a2, b1, b2]
    because: The first call returns at its first await.
---*/
async function count(name) {
  for (let i = 1; i <= 2; i++) { await null; console.log(name + i); }
}
count("a");
count("b");
