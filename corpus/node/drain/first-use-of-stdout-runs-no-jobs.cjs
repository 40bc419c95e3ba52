/*---
format: 1
description: The first use of process.stdout does not run the waiting jobs.
host: node
goal: commonjs
allowed:
  - [b, a]
forbidden:
  - order: [a, b]
    because: This is the deviation of deno 2.9.6.
---*/
setTimeout(() => {
  Promise.resolve().then(() => console.log("a"));
  process.stdout.write("b\n");
}, 1);
