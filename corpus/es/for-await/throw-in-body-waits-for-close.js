/*---
description: An error in the loop body reaches the catch clause only when the iterator has closed.
spec: https://tc39.es/ecma262/#sec-asynciteratorclose
host: es
goal: script
allowed:
  - [closed, caught]
forbidden:
  - order: [caught, closed]
    because: The result of return is awaited before the error goes on.
---*/
async function* source() {
  try { yield "a"; } finally { await null; console.log("closed"); }
}
(async () => {
  try {
    for await (const item of source()) throw new Error("x");
  } catch (error) { console.log("caught"); }
})();
