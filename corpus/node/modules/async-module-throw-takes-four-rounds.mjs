/*---
format: 1
description: A throw from a module with a top-level await travels through the loader's promises.
spec: https://github.com/nodejs/node/pull/62530
host: node
since: '26.14'
goal: module
allowed:
  - order: [t1, t2, t3, t4]
    exit_code: 1
---*/
let ruler = Promise.resolve();
for (let i = 1; i <= 7; i++) ruler = ruler.then(() => console.log("t" + i));
throw new Error("x");
await 0;
