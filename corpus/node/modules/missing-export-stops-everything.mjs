/*---
format: 1
description: A missing export is found before any module of the graph runs.
host: node
since: '22.18'
goal: module
allowed:
  - [SyntaxError The requested module './has.mjs' does not provide an export named 'absent', ERR_MODULE_NOT_FOUND]
---*/
await import("./asks.mjs").catch((error) => console.log(error.name, error.message));
await import("./none.mjs").catch((error) => console.log(error.code));
// tickwise-file: asks.mjs
import { absent } from "./has.mjs";
// tickwise-file: has.mjs
console.log("has");
