/*---
format: 1
description: 200,000 arguments overflow V8's stack.
host: node
goal: commonjs
allowed:
  - order: []
    exit_code: 1
---*/
const a = Array.from({length: 200000}, (_, i) => i);
console.log(Math.max(...a));
