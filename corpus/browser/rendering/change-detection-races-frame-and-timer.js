/*---
format: 1
description: A view update that waits for a frame or a zero timer, as in zoneless Angular, leaves
  the DOM stale on the next line and in microtasks.
spec: https://html.spec.whatwg.org/#update-the-rendering
host: browser
goal: script
allowed:
  - [next line 0, microtask 0, timer shows 3]
  - [next line 0, microtask 0, frame shows 3]
forbidden:
  - order: [next line 3, microtask 3, timer shows 3]
    because: The update has only been scheduled.
  - order: [next line 0, microtask 0, timer shows 3, frame shows 3]
    because: The winner cancels the other.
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
