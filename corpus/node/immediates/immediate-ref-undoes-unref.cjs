/*---
description: An immediate that is referenced again starts a turn.
spec: https://nodejs.org/api/timers.html#immediateref
host: node
goal: commonjs
allowed:
  - [tick, imm]
forbidden:
  - order: [tick]
    because: Liveness is tested after the first drain.
---*/
const immediate = setImmediate(() => console.log("imm")).unref();
process.nextTick(() => { immediate.ref(); console.log("tick"); });
