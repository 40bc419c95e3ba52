/*---
description: >-
  If the unhandledRejection listener throws, the other rejections of that report are lost.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/promises.js
host: node
goal: commonjs
allowed:
  - [a, caught, imm]
forbidden:
  - order: [a, caught, b, caught, imm]
    because: Up to Node 18 the rest stayed in the list.
---*/
process.on("uncaughtException", () => console.log("caught"));
process.on("unhandledRejection", (id) => { console.log(id); throw new Error("x"); });
Promise.reject("a");
Promise.reject("b");
setImmediate(() => console.log("imm"));
