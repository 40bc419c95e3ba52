/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [m, c 1, d, c 2, e, f, i 1, n 1, p 1, i 2, q, i 3, i 4, i 5, i 6, i 7, i 8, a AbortError,
    j, k, a AbortError]
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  process.once("rejectionHandled", () => console.log("b"));
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("c", i));
queueMicrotask(() => {
  console.log("d");
  queueMicrotask(() => console.log("e"));
  queueMicrotask(() => console.log("f"));
});
const p1 = timers.setTimeout(3, 1, { signal: AbortSignal.timeout(2) }).then(function (v1) {
  console.log(`g ${v1}`);
  queueMicrotask(() => console.log("h"));
});
queueMicrotask(() => {
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("i", i));
  process.on("beforeExit", () => {
    if (n2++ >= 2) return;
    console.log("j");
    queueMicrotask(() => {
      console.log("k");
      p1.then((v2) => console.log(`l ${v2}`));
    });
  });
});
process.nextTick(() => console.log("m"));
const d1 = Promise.withResolvers();
Promise.resolve().then(() => d1.resolve(1));
d1.promise.then((v3) => {
  console.log(`n ${v3}`);
  p1.then(() => console.log(`o ${v3}`));
});
d1.promise.then((v4) => {
  console.log(`p ${v4}`);
  queueMicrotask(() => console.log("q"));
});
