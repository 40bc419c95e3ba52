/*---
format: 1
description: The callback of stat comes only when no job is left.
host: node
since: 18
goal: commonjs
allowed:
  - [b 1, b 2, a]
forbidden:
  - order: [b 1, a, b 2]
    because: This is the deviation of deno 2.9.6.
---*/
const fs = require("fs");
fs.stat(__filename, () => console.log("a"));
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("b", i));
