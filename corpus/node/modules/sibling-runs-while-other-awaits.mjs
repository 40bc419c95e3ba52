/*---
format: 1
description: A top-level await holds up the module's importers, and not its siblings.
host: node
since: '14'
goal: module
allowed:
  - [slow begins, quick, job, slow ends, main]
---*/
import "./slow.mjs";
import "./quick.mjs";
console.log("main");
// tickwise-file: slow.mjs
console.log("slow begins");
await new Promise((resolve) => setImmediate(resolve));
console.log("slow ends");
// tickwise-file: quick.mjs
console.log("quick");
queueMicrotask(() => console.log("job"));
