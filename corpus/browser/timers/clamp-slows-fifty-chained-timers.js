/*---
format: 1
description: Of 50 chained zero timers the last 44 are clamped, which adds 176 ms.
spec: https://html.spec.whatwg.org/#timer-initialisation-steps
host: browser
goal: script
allowed:
  - [took at least 175 ms]
forbidden:
  - order: [took less]
    because: Each of the last 44 timers waits 4 ms.
---*/
const start = performance.now();
let count = 0;
setTimeout(function link() {
  if (++count < 50) return setTimeout(link);
  // One millisecond is left for the rounding of the clock.
  console.log(performance.now() - start >= 175 ? "took at least 175 ms" : "took less");
});
