/*---
format: 1
description: The names of a CommonJS file are those that its text shows, with the values that
  they had when it ended.
host: node
since: '14'
goal: module
allowed:
  - ['a,b,c,d,default', 1 2 4]
---*/
import * as names from "./old.cjs";
await null;
console.log(Object.keys(names).filter((name) => name !== "module.exports").join());
console.log(names.a, names.default.a, names.c);
// tickwise-file: old.cjs
const a = 1, b = 2;
module.exports = { a, ...require("./more.cjs"), b: b, hidden: 3, after: b };
queueMicrotask(() => module.exports.a++);
// tickwise-file: more.cjs
exports.c = 4;
Object.defineProperty(exports, "d", { enumerable: true, value: 5 });
