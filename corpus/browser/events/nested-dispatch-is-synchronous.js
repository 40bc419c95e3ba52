/*---
format: 1
description: An event dispatched from a listener is handled in full before that listener goes
  on.
spec: https://dom.spec.whatwg.org/#dom-eventtarget-dispatchevent
host: browser
goal: script
allowed:
  - [before, nested, after, microtask]
forbidden:
  - order: [before, after, nested, microtask]
    because: dispatchEvent queues nothing.
  - order: [before, nested, microtask, after]
    because: The outer listener is still on the stack.
---*/
// tickwise-html: <button id="menu">Menu</button>
// tickwise-click: #menu
document.addEventListener("open-menu", () => {
  console.log("nested");
  queueMicrotask(() => console.log("microtask"));
});
menu.onclick = () => {
  console.log("before");
  menu.dispatchEvent(new CustomEvent("open-menu", { bubbles: true }));
  console.log("after");
};
