/*---
format: 1
description: The sixth timer of a chain still has its own delay, so a newer timer of 1 ms waits
  for it.
spec: https://html.spec.whatwg.org/#timer-initialisation-steps
host: browser
goal: script
allowed:
  - [sixth, later]
forbidden:
  - order: [later, sixth]
    because: The sixth timer is older, and its delay is still zero.
---*/
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => setTimeout(() => console.log("later"), 0);
let level = 0;
setTimeout(function link() {
  if (++level < 5) return setTimeout(link);
  port2.postMessage(null);
  setTimeout(() => console.log("sixth"), 0);
});
