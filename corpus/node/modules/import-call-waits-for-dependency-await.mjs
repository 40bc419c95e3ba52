/*---
format: 1
description: import() of a module that another is waiting for resolves once its top-level await
  has ended.
spec: https://tc39.es/ecma262/#sec-ContinueDynamicImport
host: node
since: '22.18'
until: '26.13'
goal: module
allowed:
  - [slow begins, slow ends, imported]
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
