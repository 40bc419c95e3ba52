/*---
format: 1
description: An imported CommonJS file runs after a module that is imported before it.
host: node
since: 18
goal: module
allowed:
  - [a, b]
forbidden:
  - order: [b, a]
    because: This is the deviation of bun 1.5.0.
---*/
import "./file1.mjs";
import "./file2.cjs";
// tickwise-file: file1.mjs
console.log("a");
// tickwise-file: file2.cjs
require("./file3.cjs");
// tickwise-file: file3.cjs
console.log("b");
