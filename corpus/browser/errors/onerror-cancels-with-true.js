/*---
format: 1
description: The window's `onerror` gets the parts of the event, and cancels it by returning `true`.
spec: https://html.spec.whatwg.org/#the-event-handler-processing-algorithm
host: browser
goal: script
allowed:
  - [thrown, cancelled true]
---*/
onerror = (message, file, line, column, error) => (console.log(error.message), true);
addEventListener("error", (event) => console.log("cancelled", event.defaultPrevented));
throw new Error("thrown");
