/*---
format: 1
description: An exception in an interval's callback is reported, and the interval goes on.
spec: https://html.spec.whatwg.org/#timer-initialisation-steps
host: browser
goal: script
allowed:
  - ['1', '2']
forbidden:
  - order: ['1']
    because: The interval is set again after a throw too.
---*/
let calls = 0;
const id = setInterval(() => {
  console.log(++calls);
  if (calls === 2) clearInterval(id);
  throw new Error("each time");
}, 1);
