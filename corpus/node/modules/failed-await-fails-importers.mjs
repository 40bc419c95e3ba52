/*---
format: 1
description: When a top-level await fails, its importers never run, and each later import() gets
  the same error.
host: node
since: '22.18'
goal: module
allowed:
  - [failing, true no]
---*/
const first = await import("./parent.mjs").catch((error) => error);
const second = await import("./failing.mjs").catch((error) => error);
console.log(first === second, first.message);
// tickwise-file: parent.mjs
import "./failing.mjs";
console.log("parent");
// tickwise-file: failing.mjs
console.log("failing");
await Promise.reject(new Error("no"));
