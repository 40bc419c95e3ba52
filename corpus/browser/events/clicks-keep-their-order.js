/*---
format: 1
description: Two clicks of the user's arrive in order, and a timer may come anywhere after the
  click that set it.
spec: https://html.spec.whatwg.org/#user-interaction-task-source
host: browser
goal: script
allowed:
  - [a, timeout, b]
  - [a, b, timeout]
forbidden:
  - order: [b, a, timeout]
    because: Input is one task source.
---*/
// tickwise-html: <button id="a">A</button><button id="b">B</button>
// tickwise-click: #a
// tickwise-click: #b
document.addEventListener("click", ({ target }) => console.log(target.id));
a.onclick = () => setTimeout(() => console.log("timeout"));
