/*---
description: Unhandled rejections are reported in the order in which they were rejected.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/promises.js
host: node
goal: commonjs
allowed:
  - [younger, older]
forbidden:
  - order: [older, younger]
    because: The order of creation plays no part.
---*/
process.on("unhandledRejection", (id) => console.log(id));
let rejectOlder;
new Promise((resolve, reject) => { rejectOlder = reject; });
Promise.reject("younger");
rejectOlder("older");
