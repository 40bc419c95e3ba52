/*---
description: >-
  A function that awaits a promise that never settles is abandoned, finally block and all.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [main]
forbidden:
  - order: [main, finally]
    because: Nothing unwinds a suspended function.
---*/
(async () => {
  try { await new Promise(() => {}); } finally { console.log("finally"); }
})();
console.log("main");
