/*---
description: If reading the constructor throws, await throws without suspending.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [caught, main]
forbidden:
  - order: [main, caught]
    because: The error comes before there is anything to wait for.
---*/
const promise = Object.defineProperty(Promise.resolve(), "constructor", {
  get() { throw new Error("x"); },
});
(async () => {
  try { await promise; } catch (error) { console.log("caught"); }
})();
console.log("main");
