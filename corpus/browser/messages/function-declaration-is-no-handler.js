/*---
format: 1
description: A function declared as `onmessage` replaces the window's attribute, and so hears
  nothing.
spec: https://tc39.es/ecma262/#sec-createglobalfunctionbinding
host: browser
goal: script
allowed:
  - [listener]
---*/
function onmessage() {
  console.log("declared");
}
addEventListener("message", () => console.log("listener"));
postMessage(0);
