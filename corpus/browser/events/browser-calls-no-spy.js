/*---
format: 1
description: The browser fires its events without looking up any method that a program could replace.
spec: https://dom.spec.whatwg.org/#concept-event-fire
host: browser
goal: script
allowed:
  - [cancelled true]
---*/
EventTarget.prototype.dispatchEvent = () => console.log("spy");
Event.prototype.preventDefault = () => console.log("spy");
const button = document.createElement("button");
button.onclick = () => false;
button.addEventListener("click", (event) => console.log("cancelled", event.defaultPrevented));
button.click();
