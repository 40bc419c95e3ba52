/*---
format: 1
description: A listener's exception is reported to the window, and neither the next listener nor
  the dispatcher notices.
spec: https://dom.spec.whatwg.org/#concept-event-listener-inner-invoke
host: browser
goal: script
allowed:
  - [error, second, returned]
forbidden:
  - order: [caught]
    because: The exception is reported, not thrown on.
---*/
onerror = () => console.log("error");
const target = new EventTarget();
target.addEventListener("x", () => null.x);
target.addEventListener("x", () => console.log("second"));
try {
  target.dispatchEvent(new Event("x"));
  console.log("returned");
} catch {
  console.log("caught");
}
