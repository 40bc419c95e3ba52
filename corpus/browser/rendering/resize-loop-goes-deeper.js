/*---
format: 1
description: A deeper element that a resize callback starts to observe gets its notice in the
  same frame.
spec: https://drafts.csswg.org/resize-observer/#html-event-loop
host: browser
goal: script
allowed:
  - [outer, inner, next frame]
forbidden:
  - order: [outer, next frame, inner]
    because: The loop goes round again for deeper elements.
---*/
// tickwise-html: <div id="outer"><p id="inner">text</p></div>
new ResizeObserver(() => {
  console.log("outer");
  requestAnimationFrame(() => console.log("next frame"));
  new ResizeObserver(() => console.log("inner")).observe(inner);
}).observe(outer);
