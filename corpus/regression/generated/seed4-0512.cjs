/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [j, n, a 1, b, e, k, m, a 2, c, f undefined, l, a 3, a 4, a 5, a 6, a 7, a 8, d, o 1, r, q
      AbortError, s AbortError, g, h, h, h]
  - [j, n, a 1, b, e, k, m, a 2, c, f undefined, l, a 3, a 4, a 5, a 6, a 7, a 8, d, o 1, r, q
      AbortError, s AbortError, g]
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0;
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
queueMicrotask(() => {
  console.log("b");
  queueMicrotask(() => console.log("c"));
  process.nextTick(() => console.log("d"));
  Promise.try(() => console.log("e")).then((v1) => console.log(`f ${v1}`));
});
const i1 = setImmediate(() => {
  console.log("g");
  i1.ref();
  i1.unref();
  const c1 = new MessageChannel();
  setTimeout(() => c1.port1.close(), 12);
  c1.port1.addEventListener("message", () => {
    if (n1++ >= 3) return;
    console.log("h");
  });
  c1.port2.postMessage(2);
  c1.port2.postMessage(4);
  c1.port1.on("message", () => {
    if (n2++ >= 3) return;
    return 3;
  });
  c1.port2.postMessage(2);
  c1.port2.once("close", () => console.log("i"));
});
process.nextTick(() => console.log("j"));
queueMicrotask(function () {
  console.log("k");
  i1.unref();
  i1.unref();
  new Promise((resolve1) => setTimeout(resolve1, 3));
  queueMicrotask(() => console.log("l"));
});
queueMicrotask(() => {
  console.log("m");
  i1.ref();
});
process.nextTick(() => {
  console.log("n");
  const k1 = new MessageChannel();
  k1.port1.once("message", (v2) => {
    console.log(`o ${v2}`);
    i1.ref();
    const ac1 = new AbortController();
    queueMicrotask(() => ac1.abort());
    timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => console.log("p"), (e1) => console.log("q", e1.name || e1));
    ac1.signal.addEventListener("abort", () => console.log("r"));
    timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => {}, (e2) => console.log("s", e2.name || e2));
  });
  k1.port2.postMessage(1);
});
