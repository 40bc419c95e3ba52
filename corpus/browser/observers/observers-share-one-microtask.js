/*---
format: 1
description: All observers are called from one microtask, so no other runs between them.
spec: https://dom.spec.whatwg.org/#notify-mutation-observers
host: browser
goal: script
allowed:
  - [a, b, microtask]
forbidden:
  - order: [a, microtask, b]
    because: Both calls are within one microtask.
---*/
const text = document.createTextNode("");
const watch = (callback) => new MutationObserver(callback).observe(text, { characterData: true });
watch(() => {
  console.log("a");
  queueMicrotask(() => console.log("microtask"));
});
watch(() => console.log("b"));
text.data = "changed";
