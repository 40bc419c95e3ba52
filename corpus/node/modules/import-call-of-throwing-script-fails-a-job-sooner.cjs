/*---
format: 1
description: import() of a CommonJS file that throws is rejected before a later import of a
  built-in ends.
host: node
since: '22.18'
until: '26.13'
goal: commonjs
allowed:
  - [failed, loaded]
---*/
import("./throws.cjs")
  .then(() => {})
  .then(undefined, () => Promise.resolve().then(() => console.log("failed")));
import("node:events")
  .then(() => {})
  .then(() => console.log("loaded"));
// tickwise-file: throws.cjs
throw "reason";
