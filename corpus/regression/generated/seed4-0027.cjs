/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, d, e, a 2, f 1, a 3, f 2, f 3, 'k ,1,3', l undefined, m, p TypeError, o undefined, n,
    g 1]
  - [a 1, d, e, a 2, f 1, a 3, f 2, f 3, 'k ,1,3', l undefined, m, p TypeError, o undefined, g
      1, n]
---*/
const timers = require("timers/promises");
queueMicrotask(function step(i = 1) {
  console.log("a", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
const i3 = setImmediate(() => {
  console.log("b");
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("c", i));
});
queueMicrotask(() => {
  console.log("d");
  Promise.resolve();
});
queueMicrotask(() => {
  console.log("e");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("f", i));
  clearImmediate(i1);
  i2.unref();
  const p1 = timers.setTimeout(5, 1);
  clearImmediate(i3);
  const k1 = performance.now() + 1.5;
  while (performance.now() < k1) {}
  p1.then((v1) => console.log(`g ${v1}`));
});
const i2 = setImmediate(() => {
  console.log("h");
  queueMicrotask(() => console.log("i"));
});
i3.ref();
clearImmediate(i2);
clearImmediate(i3);
const i1 = setImmediate(() => console.log("j"));
const p2 = Promise.all([Promise.all([undefined]), timers.setTimeout(2, 1), 3]).then((v2) => console.log(`k ${v2}`));
p2.then((v3) => {
  p2.then(() => {
    console.log(`l ${v3}`);
    queueMicrotask(() => {
      console.log("m");
      setImmediate(() => console.log("n"));
    });
    const d1 = Promise.withResolvers();
    queueMicrotask(() => d1.resolve(1));
    d1.promise.then(() => console.log(`o ${v3}`));
  });
  const k2 = Promise.resolve().then(() => k2);
  k2.catch((e1) => console.log("p", e1.name || e1));
});
