/*---
description: Promise.all handles the later rejections that it ignores.
spec: https://tc39.es/ecma262/#sec-performpromiseall
host: node
goal: commonjs
allowed:
  - [caught, late]
forbidden:
  - order: [caught, late, unhandled]
    because: It attaches a handler to each input at the start.
---*/
process.on("unhandledRejection", () => console.log("unhandled"));
const late = new Promise((resolve, reject) => setImmediate(() => { console.log("late"); reject(); }));
Promise.all([Promise.reject(), late]).catch(() => console.log("caught"));
