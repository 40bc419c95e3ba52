/*---
description: A promise timer rejects a string delay that setTimeout would convert.
spec: https://github.com/nodejs/node/blob/v26.x/lib/timers/promises.js
host: node
goal: commonjs
allowed:
  - [TypeError]
forbidden:
  - order: [fulfilled]
    because: Node 18 accepted it.
---*/
require("timers/promises").setTimeout("1").then(() => console.log("fulfilled"), (error) => console.log(error.name));
