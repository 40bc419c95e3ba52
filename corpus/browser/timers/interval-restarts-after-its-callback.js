/*---
format: 1
description: An interval is set again once its callback returns, behind a timer of the same delay
  that it set.
spec: https://html.spec.whatwg.org/#timer-initialisation-steps
host: browser
goal: script
allowed:
  - [first, timeout, second]
forbidden:
  - order: [first, second, timeout]
    because: The timeout is the older of two timers with one delay.
---*/
let calls = 0;
const id = setInterval(() => {
  console.log(++calls === 1 ? "first" : "second");
  if (calls === 1) setTimeout(() => console.log("timeout"), 20);
  else clearInterval(id);
}, 20);
