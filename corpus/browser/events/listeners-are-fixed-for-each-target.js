/*---
format: 1
description: A listener added to the current target misses the event, one added further up gets
  it, and a removed one is skipped.
spec: https://dom.spec.whatwg.org/#concept-event-listener-invoke
host: browser
goal: script
allowed:
  - [first, added above]
forbidden:
  - order: [first, added here, added above]
    because: The target's list was copied.
  - order: [first, removed, added above]
    because: A removed listener is skipped.
---*/
// tickwise-html: <div id="outer"><p id="inner">text</p></div>
const removed = () => console.log("removed");
inner.addEventListener("click", () => {
  console.log("first");
  inner.removeEventListener("click", removed);
  inner.addEventListener("click", () => console.log("added here"));
  outer.addEventListener("click", () => console.log("added above"));
});
inner.addEventListener("click", removed);
inner.click();
