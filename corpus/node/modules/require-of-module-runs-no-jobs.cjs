/*---
format: 1
description: require() of an ES module evaluates it at once, and leaves its jobs and ticks for
  later.
host: node
since: '22.18'
goal: commonjs
allowed:
  - [value true, ERR_REQUIRE_ASYNC_MODULE, tick, job]
---*/
const { default: value, __esModule } = require("./plain.mjs");
console.log(value, __esModule);
try { require("./awaits.mjs"); } catch (error) { console.log(error.code); }
// tickwise-file: plain.mjs
queueMicrotask(() => console.log("job"));
process.nextTick(() => console.log("tick"));
export default "value";
// tickwise-file: awaits.mjs
console.log("never");
await 0;
