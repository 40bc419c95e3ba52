/*---
format: 1
description: During el.click() the calling script is on the stack, so microtasks wait until it
  ends.
spec: https://html.spec.whatwg.org/#clean-up-after-running-script
host: browser
goal: script
allowed:
  - [inner, outer, script, promise, mutation, promise, timeout, timeout]
forbidden:
  - order: [inner, promise, mutation, outer, promise, mutation, script, timeout, timeout]
    because: That is the order of a user's click.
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
inner.click();
console.log("script");
