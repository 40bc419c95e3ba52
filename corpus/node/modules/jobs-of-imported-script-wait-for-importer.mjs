/*---
format: 1
description: The jobs that an imported CommonJS file queues wait until its importer has run.
host: node
since: 18
goal: module
allowed:
  - [b, a]
forbidden:
  - order: [a, b]
    because: This is the deviation of bun 1.5.0.
---*/
import "./file1.cjs";
console.log("b");
// tickwise-file: file1.cjs
require("./file2.cjs");
Promise.resolve().then(() => console.log("a"));
// tickwise-file: file2.cjs
