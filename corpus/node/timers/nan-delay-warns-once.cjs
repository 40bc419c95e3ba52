/*---
description: Only the first delay that is not a number warns, and all become 1.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [TimeoutNaNWarning, nan, word, one]
forbidden:
  - order: [nan, word, one]
    because: Node 22 and older do not warn.
---*/
process.on("warning", (warning) => console.log(warning.name));
setTimeout(() => console.log("nan"), NaN);
setTimeout(() => console.log("word"), "soon");
setTimeout(() => console.log("one"), 1);
