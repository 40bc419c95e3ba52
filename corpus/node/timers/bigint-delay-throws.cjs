/*---
description: A BigInt delay throws a TypeError, and sets no timer.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [TypeError]
forbidden:
  - order: [timeout]
    because: The delay is converted by multiplying it by 1.
---*/
try { setTimeout(() => console.log("timeout"), BigInt(1)); } catch (error) { console.log(error.name); }
