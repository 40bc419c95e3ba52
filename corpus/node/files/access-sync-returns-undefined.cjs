/*---
format: 1
description: accessSync returns undefined.
host: node
since: 18
goal: commonjs
allowed:
  - [a false]
forbidden:
  - order: [a true]
    because: This is the deviation of bun 1.5.0.
---*/
const fs = require("fs");
console.log("a", fs.accessSync(__filename) !== undefined);
