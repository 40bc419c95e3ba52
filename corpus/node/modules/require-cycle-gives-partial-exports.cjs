/*---
format: 1
description: A cycle of require() gets the exports so far, and a file that threw is run again.
host: node
since: '14'
goal: commonjs
allowed:
  - [1 undefined false, runs, caught 1, runs, caught 2, 3 true, Accessing non-existent property
      'second' of module exports inside circular dependency]
---*/
process.on("warning", (warning) => console.log(warning.message));
exports.first = 1;
require("./other");
exports.second = 2;
for (const round of [1, 2]) try { require("./throws.cjs"); } catch { console.log("caught", round); }
console.log(require("./data.json").value, require.main === module);
// tickwise-file: other.js
const main = require("./program.cjs");
console.log(main.first, main.second, require.main === module);
// tickwise-file: throws.cjs
console.log("runs");
throw new Error();
// tickwise-file: data.json
{ "value": 3 }
