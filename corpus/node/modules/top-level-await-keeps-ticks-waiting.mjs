/*---
description: A pending tick waits out every top-level await that settles through microtasks alone.
spec: https://nodejs.org/api/esm.html#top-level-await
host: node
goal: module
allowed:
  - [resume-1, tick-a, resume-2, tick-b, resume-3, resume-4, tick-c]
forbidden:
  - order: [tick-a, resume-1, resume-2, tick-b, resume-3, resume-4, tick-c]
    because: The continuation is a microtask of the drain that is running the body.
---*/
process.nextTick(() => console.log('tick-a'));
await 0;
console.log('resume-1');
await new Promise((go) => process.nextTick(go));
console.log('resume-2');
process.nextTick(() => console.log('tick-b'));
await new Promise((go) => setImmediate(go));
console.log('resume-3');
process.nextTick(() => console.log('tick-c'));
await 0;
console.log('resume-4');
