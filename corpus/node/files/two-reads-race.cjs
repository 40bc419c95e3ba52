/*---
description: Two reads race on the thread pool.
spec: https://nodejs.org/api/fs.html#fsreadfilepath-options-callback
host: node
goal: commonjs
allowed:
  - [main, first, second]
  - [main, second, first]
forbidden:
  - order: [first, second, main]
    because: Neither call waits for its file.
---*/
const fs = require("fs");
fs.readFile(__filename, () => console.log("first"));
fs.readFile(__filename, () => console.log("second"));
console.log("main");
