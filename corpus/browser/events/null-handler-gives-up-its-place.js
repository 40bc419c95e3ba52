/*---
format: 1
description: A new handler keeps the old one's place among the listeners, unless `null` came between.
spec: https://html.spec.whatwg.org/#deactivate-an-event-handler
host: browser
goal: script
allowed:
  - [replaced, listener, listener, set again]
---*/
const button = document.createElement("button");
button.onclick = () => console.log("old");
button.addEventListener("click", () => console.log("listener"));
button.onclick = () => console.log("replaced");
button.click();
button.onclick = null;
button.onclick = () => console.log("set again");
button.click();
