/*---
format: 1
description: A timer set during a frame may beat the intersection notice, and never the resize
  notice.
spec: https://w3c.github.io/IntersectionObserver/#queue-intersection-observer-task
host: browser
goal: script
allowed:
  - [resize, timeout, intersection]
  - [resize, intersection, timeout]
forbidden:
  - order: [timeout, resize, intersection]
    because: The resize notice is part of the frame.
---*/
// tickwise-html: <p id="box">text</p>
new IntersectionObserver(() => console.log("intersection")).observe(box);
new ResizeObserver(() => console.log("resize")).observe(box);
requestAnimationFrame(() => setTimeout(() => console.log("timeout")));
