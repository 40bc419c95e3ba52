/*---
description: Deferring the cache hit with a microtask gives both paths one order.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [after-first-call, miss, after-second-call, hit]
forbidden:
  - order: [after-first-call, miss, hit, after-second-call]
    because: A microtask waits for the running job.
---*/
const cache = new Set();
function load(key, callback) {
  if (cache.has(key)) return queueMicrotask(callback);
  Promise.resolve().then(() => { cache.add(key); callback(); });
}
load("k", () => {
  console.log("miss");
  load("k", () => console.log("hit"));
  console.log("after-second-call");
});
console.log("after-first-call");
