/*---
format: 1
description: An `on...` handler that returns `false` cancels the event, and a listener does not.
spec: https://html.spec.whatwg.org/#the-event-handler-processing-algorithm
host: browser
goal: script
allowed:
  - [listener true, handler false]
---*/
const button = document.createElement("button");
const isAllowed = () => button.dispatchEvent(new Event("click", { cancelable: true }));
button.addEventListener("click", () => false);
console.log("listener", isAllowed());
button.onclick = () => false;
console.log("handler", isAllowed());
