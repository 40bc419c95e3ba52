/*---
format: 1
description: An abort removes the signal's listeners from their targets before the signal's own
  listeners run.
spec: https://dom.spec.whatwg.org/#run-the-abort-steps
host: browser
goal: script
allowed:
  - [kept]
---*/
const controller = new AbortController();
const target = new EventTarget();
controller.signal.onabort = () => target.dispatchEvent(new Event("ping"));
target.addEventListener("ping", () => console.log("removed"), { signal: controller.signal });
target.addEventListener("ping", () => console.log("kept"));
controller.abort();
