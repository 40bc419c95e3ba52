/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e, d AbortError, i AbortError, a j, b, k, l, a j, b, k, k]
  - [e, d AbortError, i AbortError, a j, b, k, k, l, a j, b, k]
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  process.nextTick(() => console.log("b"));
});
const ac1 = new AbortController();
queueMicrotask(() => ac1.abort());
timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => console.log("c"), (e2) => console.log("d", e2.name || e2));
ac1.signal.addEventListener("abort", () => console.log("e"));
timers.setTimeout(3, 1, { signal: ac1.signal }).then(async () => {
  console.log("f");
  for await (const v1 of [3, 2]) {
    console.log(`g ${v1}`);
  }
  console.log("h");
}, (e3) => console.log("i", e3.name || e3));
const p1 = Promise.reject("j");
const t1 = setInterval(() => {
  if (++n2 >= 3) clearInterval(t1);
  console.log("k");
  return { then: (resolve1) => resolve1(2) };
}, undefined);
setTimeout(() => {
  console.log("l");
  p1.then(() => {
    process.nextTick(() => console.log("m"));
  });
}, 2);
