/*---
format: 1
description: Timers of one delay run in the order in which they were set.
spec: https://html.spec.whatwg.org/#run-steps-after-a-timeout
host: browser
goal: script
allowed:
  - [a, b, c]
forbidden:
  - order: [b, a, c]
    because: A timer waits for each older one whose delay is no longer.
---*/
for (const name of ["a", "b", "c"]) setTimeout(() => console.log(name), 5);
