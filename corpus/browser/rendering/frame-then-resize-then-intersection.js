/*---
format: 1
description: Frame callbacks come first, then resize notices, and intersection notices in a task
  after the frame.
spec: https://html.spec.whatwg.org/#update-the-rendering
host: browser
goal: script
allowed:
  - [frame, resize, intersection]
forbidden:
  - order: [intersection, resize, frame]
    because: The order of the calls does not matter.
  - order: [frame, intersection, resize]
    because: Intersections are worked out after layout.
---*/
// tickwise-html: <p id="box">text</p>
new IntersectionObserver(() => console.log("intersection")).observe(box);
new ResizeObserver(() => console.log("resize")).observe(box);
requestAnimationFrame(() => console.log("frame"));
