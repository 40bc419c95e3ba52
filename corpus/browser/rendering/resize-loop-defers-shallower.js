/*---
format: 1
description: A shallower element has to wait for the next frame, and the window gets an error.
spec: https://drafts.csswg.org/resize-observer/#html-event-loop
host: browser
goal: script
allowed:
  - [inner, error, next frame, outer]
forbidden:
  - order: [inner, outer, next frame]
    because: The loop never goes back up the tree.
---*/
// tickwise-html: <div id="outer"><p id="inner">text</p></div>
addEventListener("error", () => console.log("error"));
new ResizeObserver(() => {
  console.log("inner");
  requestAnimationFrame(() => console.log("next frame"));
  new ResizeObserver(() => console.log("outer")).observe(outer);
}).observe(inner);
