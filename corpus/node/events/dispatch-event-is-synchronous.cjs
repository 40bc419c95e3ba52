/*---
description: dispatchEvent calls its listeners before it returns, and skips one removed on the way.
spec: https://nodejs.org/api/events.html#eventtargetdispatcheventevent
host: node
goal: commonjs
allowed:
  - [first, last, main, job]
forbidden:
  - order: [first, job, last, main]
    because: The script is still on the stack.
---*/
const target = new EventTarget();
const removed = () => console.log("removed");
target.addEventListener("go", () => {
  console.log("first");
  queueMicrotask(() => console.log("job"));
  target.removeEventListener("go", removed);
});
target.addEventListener("go", removed);
target.addEventListener("go", () => console.log("last"));
target.dispatchEvent(new Event("go"));
console.log("main");
