/*---
description: return waits while the generator is stuck at an await.
spec: https://tc39.es/ecma262/#sec-asyncgenerator-prototype-return
host: es
goal: script
allowed:
  - [main]
forbidden:
  - order: [main, finally, returned]
    because: A request is only queued while the generator is running.
---*/
const iterator = (async function* () {
  try { await new Promise(() => {}); } finally { console.log("finally"); }
})();
iterator.next();
iterator.return().then(() => console.log("returned"));
console.log("main");
