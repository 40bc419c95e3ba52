/*---
description: A promise that already follows a pending one settles one job after it.
spec: https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
host: es
goal: script
allowed:
  - [inner-1, outer, inner-2]
forbidden:
  - order: [inner-1, inner-2, outer]
    because: The job that calls then was paid for while the inner promise was pending.
---*/
let open;
const inner = new Promise((resolve) => { open = resolve; });
new Promise((resolve) => resolve(inner)).then(() => console.log("outer"));
queueMicrotask(() => {
  inner.then(() => console.log("inner-1")).then(() => console.log("inner-2"));
  open();
});
