/*---
format: 1
description: A throw from a module body travels through the loader's promises while other jobs
  go on.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/modules/run_main.js
host: node
until: '26.13'
goal: module
allowed:
  - order: [t1, t2, t3, t4]
    exit_code: 1
forbidden:
  - order: []
    exit_code: 1
    because: That is what CommonJS does; a module's error is a rejection first.
---*/
let ruler = Promise.resolve();
for (let i = 1; i <= 7; i++) ruler = ruler.then(() => console.log("t" + i));
process.nextTick(() => console.log("tick"));
throw new Error("x");
