/*---
format: 1
description: import() of a file takes jobs alone, so it ends before any immediate.
host: node
since: '22.18'
goal: commonjs
allowed:
  - [tick, leaf, data, imported, immediate]
---*/
setImmediate(() => console.log("immediate"));
import("./leaf.mjs").then(() => console.log("imported"));
import("data:text/javascript,console.log('data')");
process.nextTick(() => console.log("tick"));
// tickwise-file: leaf.mjs
console.log("leaf");
