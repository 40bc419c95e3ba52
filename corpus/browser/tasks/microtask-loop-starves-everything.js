/*---
format: 1
description: While microtasks keep coming, no timer, frame or click gets a turn.
spec: https://html.spec.whatwg.org/#perform-a-microtask-checkpoint
host: browser
goal: script
allowed:
  - [loop ends, timeout, frame, click]
  - [loop ends, timeout, click, frame]
  - [loop ends, frame, timeout, click]
  - [loop ends, frame, click, timeout]
  - [loop ends, click, timeout, frame]
  - [loop ends, click, frame, timeout]
forbidden:
  - order: [timeout, loop ends, frame, click]
    because: A checkpoint ends only when the queue is empty.
  - order: [frame, loop ends, timeout, click]
    because: A frame is a task too.
  - order: [click, loop ends, timeout, frame]
    because: So is a click.
---*/
// tickwise-html: <button id="go">Go</button>
// tickwise-click: #go
go.onclick = () => console.log("click");
setTimeout(() => console.log("timeout"));
requestAnimationFrame(() => console.log("frame"));
let left = 10000;
(function spin() {
  if (--left > 0) queueMicrotask(spin);
  else console.log("loop ends");
})();
