/*---
format: 1
description: From the seventh timer of a chain on, a delay under 4 ms becomes 4, so 3 and 0 are
  the same.
spec: https://html.spec.whatwg.org/#timer-initialisation-steps
host: browser
goal: script
allowed:
  - [three, zero]
forbidden:
  - order: [zero, three]
    because: Both delays are clamped to 4 ms, so the older goes first.
---*/
let level = 0;
setTimeout(function link() {
  if (++level < 6) return setTimeout(link);
  setTimeout(() => console.log("three"), 3);
  setTimeout(() => console.log("zero"), 0);
});
