/*---
format: 1
description: An EventTarget calls the then of what its listener returns.
host: node
since: 18
goal: commonjs
allowed:
  - [a]
forbidden:
  - order: []
    because: This is the deviation of deno 2.9.6.
---*/
const ac1 = new AbortController();
Promise.resolve().then(() => ac1.abort());
ac1.signal.addEventListener("abort", () => {
  return { then: () => console.log("a") };
});
