/*---
format: 1
description: An event goes down to its target through capturing listeners, and back up through
  the others.
spec: https://dom.spec.whatwg.org/#concept-event-dispatch
host: browser
goal: script
allowed:
  - [window down, outer down, inner down, inner up, outer up, window up]
forbidden:
  - order: [window down, outer down, inner up, inner down, outer up, window up]
    because: At the target too, capturing listeners go first.
---*/
// tickwise-html: <div id="outer"><p id="inner">text</p></div>
for (const [name, target] of Object.entries({ inner, outer, window })) {
  target.addEventListener("click", () => console.log(name, "up"));
  target.addEventListener("click", () => console.log(name, "down"), true);
}
inner.click();
