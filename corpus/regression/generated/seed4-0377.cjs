/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [m, n, p, a 1, a 2, a 3, o 1, b, c 1, c 2, c 3, c 4, c 5, c 6, q, r]
  - [m, n, p, a 1, a 2, a 3, q, r, o 1, b, c 1, c 2, c 3, c 4, c 5, c 6]
---*/
const timers = require("timers/promises");
let n1 = 0;
queueMicrotask(function step(i = 1) {
  console.log("a", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
const i1 = setImmediate(() => {
  console.log("b");
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("c", i));
  clearImmediate(i1);
  setTimeout(() => clearInterval(t1), 3);
});
const i2 = setImmediate(() => {
  console.log("d");
  clearImmediate(i2);
  queueMicrotask(() => console.log("e"));
  process.nextTick(() => console.log("f"));
  const ac1 = new AbortController();
  queueMicrotask(() => ac1.abort());
  timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => console.log("g"), (e1) => console.log("h", e1.name || e1));
});
const t2 = setTimeout(() => {
  console.log("i");
  queueMicrotask(() => {
    console.log("j");
    const et1 = new EventTarget();
    et1.addEventListener("x", () => console.log("k"), { once: true });
    setTimeout(() => et1.dispatchEvent(new Event("x")));
  });
  queueMicrotask(() => console.log("l"));
}, 1);
process.nextTick(() => {
  console.log("m");
  clearImmediate(i3);
  clearTimeout(t1);
  process.nextTick(() => {
    console.log("n");
    const k1 = new MessageChannel();
    k1.port1.once("message", (v1) => console.log(`o ${v1}`));
    k1.port2.postMessage(1);
  });
  process.nextTick(() => console.log("p"));
});
clearTimeout(t2);
setTimeout(() => {
  console.log("q");
  clearInterval(t3);
  queueMicrotask(() => console.log("r"));
}, 2);
const t1 = setTimeout(() => console.log("s"), 1);
queueMicrotask(() => clearImmediate(i2));
const i3 = setImmediate(() => console.log("t"));
const t3 = setTimeout(() => {
  console.log("u");
  process.nextTick(() => process.nextTick(() => console.log("v")));
  clearImmediate(i1);
  const t4 = setInterval(() => {
    if (++n1 >= 1) clearInterval(t4);
    console.log("w");
    clearInterval(t1);
    setImmediate(() => console.log("x"));
  }, 1);
  setTimeout(() => console.log("y"), 10);
}, 3);
