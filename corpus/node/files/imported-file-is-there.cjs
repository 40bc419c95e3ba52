/*---
format: 1
description: A file that the program has loaded exists, and no path leads through it.
host: node
since: 18
goal: commonjs
allowed:
  - [true, ENOTDIR]
---*/
require("./other.cjs");
// tickwise-file: other.cjs
const fs = require("fs");
console.log(fs.existsSync(__filename));
fs.stat(`${__filename}/below`, (error) => console.log(error.code));
