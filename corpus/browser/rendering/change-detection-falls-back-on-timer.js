/*---
format: 1
description: In a hidden tab no frame comes, so the timer is what updates the view.
spec: https://html.spec.whatwg.org/#rendering-opportunity
host: browser-hidden
goal: script
allowed:
  - [next line 0, microtask 0, timer shows 3]
forbidden:
  - order: [next line 0, microtask 0, frame shows 3]
    because: A hidden page has no rendering opportunity.
---*/
// tickwise-html: <p id="view">0</p>
let count = 0;
function setCount(value) {
  count = value;
  const update = (winner) => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    view.textContent = count;
    console.log(`${winner} shows ${view.textContent}`);
  };
  const timer = setTimeout(() => update("timer"));
  const frame = requestAnimationFrame(() => update("frame"));
}
setCount(3);
console.log(`next line ${view.textContent}`);
queueMicrotask(() => console.log(`microtask ${view.textContent}`));
