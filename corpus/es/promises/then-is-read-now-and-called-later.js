/*---
description: resolve reads the then property at once, and calls it from a job.
spec: https://tc39.es/ecma262/#sec-promise-resolve-functions
host: es
goal: script
allowed:
  - [read, main, called]
forbidden:
  - order: [read, called, main]
    because: Foreign code is never called from inside resolve.
  - order: [main, read, called]
    because: The property is read synchronously.
---*/
Promise.resolve({ get then() { console.log("read"); return () => console.log("called"); } });
console.log("main");
