/*---
format: 1
description: import() of a module that another is waiting for resolves in the middle of its top-level
  await.
host: node
since: '26.14'
goal: module
allowed:
  - [slow begins, imported, slow ends]
---*/
const parent = import("./parent.mjs");
await new Promise(setImmediate);
await import("./slow.mjs");
console.log("imported");
await parent;
// tickwise-file: parent.mjs
import "./slow.mjs";
// tickwise-file: slow.mjs
console.log("slow begins");
await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
console.log("slow ends");
