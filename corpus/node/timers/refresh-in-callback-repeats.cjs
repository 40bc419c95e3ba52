/*---
description: A timeout that refreshes itself goes behind a timer of its duration set just before.
spec: https://nodejs.org/api/timers.html#timeoutrefresh
host: node
goal: commonjs
allowed:
  - [run-1, before, run-2, after]
forbidden:
  - order: [run-1, before, after, run-2]
    because: Unlike an interval, it is appended at the call of refresh.
---*/
let runs = 0;
const timer = setTimeout(() => {
  console.log("run-" + ++runs);
  if (runs > 1) return;
  setTimeout(() => console.log("before"), 2);
  timer.refresh();
  setTimeout(() => console.log("after"), 2);
}, 2);
