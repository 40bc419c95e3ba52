/*---
format: 1
description: A user's click leaves the stack empty after each listener, so microtasks and observers
  run between them.
spec: https://html.spec.whatwg.org/#clean-up-after-running-script
host: browser
goal: script
allowed:
  - [inner, promise, mutation, outer, promise, mutation, timeout, timeout]
forbidden:
  - order: [inner, outer, promise, mutation, promise, timeout, timeout]
    because: That is the order of a scripted click.
---*/
// tickwise-html: <div id="outer"><p id="inner">text</p></div>
let clicks = 0;
new MutationObserver(() => console.log("mutation")).observe(outer, { attributes: true });
inner.onclick = outer.onclick = ({ currentTarget }) => {
  console.log(currentTarget.id);
  setTimeout(() => console.log("timeout"));
  Promise.resolve().then(() => console.log("promise"));
  outer.dataset.clicks = ++clicks;
};
// tickwise-click: #inner
