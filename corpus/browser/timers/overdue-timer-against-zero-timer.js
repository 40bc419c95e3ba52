/*---
format: 1
description: A timer that is overdue need not precede a newer zero timer. Chromium and Firefox
  differ here.
spec: https://html.spec.whatwg.org/#run-steps-after-a-timeout
host: browser
goal: script
allowed:
  - [script, zero, overdue]
  - [script, overdue, zero]
forbidden:
  - order: [overdue, script, zero]
    because: No timer interrupts a script.
---*/
setTimeout(() => console.log("overdue"), 1);
const end = performance.now() + 5.5;
while (performance.now() < end) {}
setTimeout(() => console.log("zero"), 0);
console.log("script");
