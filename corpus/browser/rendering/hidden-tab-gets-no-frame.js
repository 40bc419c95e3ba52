/*---
format: 1
description: A hidden tab runs timers and messages, and no frame callback or resize notice.
spec: https://html.spec.whatwg.org/#rendering-opportunity
host: browser-hidden
goal: script
allowed:
  - [hidden, timeout]
forbidden:
  - order: [hidden, frame, timeout]
    because: A hidden page has no rendering opportunity.
---*/
console.log(document.visibilityState);
requestAnimationFrame(() => console.log("frame"));
new ResizeObserver(() => console.log("resize")).observe(document.body);
setTimeout(() => console.log("timeout"), 100);
