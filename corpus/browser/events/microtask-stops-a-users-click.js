/*---
format: 1
description: A microtask is in time to stop a user's click from bubbling, and too late for a scripted
  one.
spec: https://dom.spec.whatwg.org/#dom-event-stoppropagation
host: browser
goal: script
allowed:
  - [scripted bubbles, user stopped]
forbidden:
  - order: [user stopped]
    because: The scripted click has bubbled before any microtask runs.
  - order: [scripted bubbles, user stopped, user bubbles]
    because: The microtask runs before the next listener.
---*/
// tickwise-html: <div id="outer"><p id="inner">text</p></div>
// tickwise-click: #inner
inner.onclick = async (event) => {
  await null;
  event.stopPropagation();
  if (event.isTrusted) console.log("user stopped");
};
outer.onclick = (event) => console.log(event.isTrusted ? "user" : "scripted", "bubbles");
inner.click();
