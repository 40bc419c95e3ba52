/*---
description: >-
  A callback that is called directly on a cache hit changes places with the caller's next line.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [after-first-call, miss, hit, after-second-call]
forbidden:
  - order: [after-first-call, miss, after-second-call, hit]
    because: Nothing defers the callback on a hit.
---*/
const cache = new Set();
function load(key, callback) {
  if (cache.has(key)) return callback();
  Promise.resolve().then(() => { cache.add(key); callback(); });
}
load("k", () => {
  console.log("miss");
  load("k", () => console.log("hit"));
  console.log("after-second-call");
});
console.log("after-first-call");
