/*---
format: 1
description: The callback of util.callbackify comes from a tick, after the waiting jobs.
host: node
goal: commonjs
allowed:
  - [b, a]
forbidden:
  - order: [a, b]
    because: This is the deviation of bun 1.5.0.
---*/
const util = require("util");
util.callbackify(() => Promise.resolve())(() => console.log("a"));
Promise.resolve().then(() => console.log("b"));
