/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [o, x 1, s 1 false, x 2, x 3, x 4, x 5, a, b, c, l, m, d, t, n, u, v, w]
  - [o, x 1, s 1 false, x 2, x 3, x 4, x 5, d, a, b, c, l, m, t, n, u, v, w]
  - [o, x 1, s 1 false, x 2, x 3, x 4, x 5, d, t, a, b, c, l, m, u, v, w, n]
---*/
const timers = require("timers/promises");
let n1 = 0;
setImmediate(() => {
  console.log("a");
  const k1 = performance.now() + 5.5;
  while (performance.now() < k1) {}
  clearImmediate(i1);
  queueMicrotask(() => console.log("b"));
  queueMicrotask(() => console.log("c"));
});
const t2 = setTimeout(() => console.log("d"), 3);
const t1 = setTimeout(() => {
  console.log("e");
  clearImmediate(i2);
  queueMicrotask(async () => {
    console.log("f");
    timers.setTimeout(1, 1);
  });
  if (n1++ < 1) t1.refresh();
  clearTimeout(t2);
  process.once("uncaughtException", (e1) => console.log("g", e1.name || e1));
  setTimeout(() => console.log("h"), 5);
}, 3);
const i1 = setImmediate(() => {
  console.log("i");
  process.on("exit", (code) => console.log("j", code));
  queueMicrotask(async () => console.log("k"));
});
clearTimeout(t1);
const i2 = setImmediate(() => {
  console.log("l");
  queueMicrotask(() => console.log("m"));
  setTimeout(() => console.log("n"), 1);
});
const ag1 = (async function* () {
  console.log("o");
  const v1 = yield 1;
  console.log(`p ${v1}`);
  const v2 = yield undefined;
  console.log(`q ${v2}`);
  const v3 = yield* [1, Promise.resolve()];
  console.log(`r ${v3}`);
  return undefined;
})();
ag1.next(1).then((step1) => {
  console.log(`s ${step1.value}`, step1.done);
  setTimeout(() => {
    console.log("t");
    setTimeout(() => {
      console.log("u");
      const et1 = new EventTarget();
      et1.addEventListener("x", () => console.log("v"), { once: true });
      setTimeout(() => et1.dispatchEvent(new Event("x")));
      et1.addEventListener("x", () => console.log("w"), { once: true });
      Promise.resolve().then(() => et1.dispatchEvent(new Event("x")));
    }, null);
  }, 5);
});
queueMicrotask(function step(i = 1) {
  console.log("x", i);
  if (i < 5) queueMicrotask(() => step(i + 1));
});
