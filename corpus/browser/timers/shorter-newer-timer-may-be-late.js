/*---
format: 1
description: A newer timer with a shorter delay usually goes first, but may be kept waiting.
spec: https://html.spec.whatwg.org/#run-steps-after-a-timeout
host: browser
goal: script
allowed:
  - [short, long, last]
  - [long, short, last]
forbidden:
  - order: [short, last, long]
    because: The last timer is newer than the long one and no shorter.
---*/
setTimeout(() => console.log("long"), 20);
setTimeout(() => console.log("short"), 10);
setTimeout(() => console.log("last"), 20);
