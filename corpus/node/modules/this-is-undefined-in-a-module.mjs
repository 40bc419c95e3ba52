/*---
format: 1
description: At the top level of an .mjs file, this is undefined.
host: node
since: 12
goal: module
allowed:
  - [a undefined]
forbidden:
  - order: [a object]
    because: This is the deviation of bun 1.5.0.
---*/
console.log("a", typeof this);
