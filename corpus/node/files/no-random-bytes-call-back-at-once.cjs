/*---
format: 1
description: randomBytes uses the thread pool unless it is asked for nothing.
host: node
since: 18
goal: commonjs
allowed:
  - ['0', returned, '4']
---*/
const { randomBytes } = require("node:crypto");
randomBytes(4, (error, bytes) => console.log(bytes.length));
randomBytes(0, (error, bytes) => console.log(bytes.length));
console.log("returned");
