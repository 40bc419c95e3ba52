/*---
description: An interval fires again while its last async call is still suspended.
spec: https://nodejs.org/api/timers.html#setintervalcallback-delay-args
host: node
goal: commonjs
allowed:
  - [start-1, start-2, end-1, end-2]
forbidden:
  - order: [start-1, end-1, start-2, end-2]
    because: The returned promise is dropped.
---*/
let runs = 0;
let open;
const gate = new Promise((resolve) => { open = resolve; });
const interval = setInterval(async () => {
  const run = ++runs;
  console.log("start-" + run);
  if (run === 2) { clearInterval(interval); open(); }
  await gate;
  console.log("end-" + run);
}, 1);
