/*---
format: 1
description: A timer that is set from a microtask is not clamped, however deep the timer before
  it was.
spec: https://html.spec.whatwg.org/#timer-initialisation-steps
host: browser
goal: script
allowed:
  - [from microtask, from message]
forbidden:
  - order: [from message, from microtask]
    because: Both delays are zero, so the older goes first.
---*/
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => setTimeout(() => console.log("from message"));
let level = 0;
setTimeout(function link() {
  if (++level < 8) return setTimeout(link);
  port2.postMessage(null);
  queueMicrotask(() => setTimeout(() => console.log("from microtask")));
});
