/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [a, m, o, r 1, b 1, d RangeError, r 2, b 2, r 3, b 3, b 4]
    exit_code: 1
---*/
process.nextTick(() => {
  console.log("a");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("b", i));
  const p1 = Promise.reject(new RangeError("c"));
  p1.catch((e1) => console.log("d", e1.name || e1));
  p1.then(() => {});
  p1.then((v1) => console.log(`e ${v1}`));
  p1.then((v2) => console.log(`f ${v2}`));
});
const i2 = setImmediate(() => {
  console.log("g");
  Promise.allSettled([undefined, 3, undefined]).then((v3) => console.log(`h ${v3}`), (e2) => console.log("i", e2.name || e2));
  i1.unref();
});
setImmediate(() => {
  console.log("j");
  i2.ref();
  i1.unref();
});
const i1 = setImmediate(() => Promise.resolve(undefined));
const i3 = setImmediate(() => {
  console.log("k");
  throw "l";
}).unref();
i3.unref();
process.nextTick(() => console.log("m"));
i1.ref();
i2.ref();
const i4 = setImmediate(() => console.log("n"));
process.nextTick(() => {
  console.log("o");
  setImmediate(() => {
    i1.ref();
    i4.ref();
    i2.unref();
  });
  setImmediate(() => {
    console.log("p");
    const p2 = Promise.resolve(3);
    p2.then((v4) => console.log(`q ${v4}`));
  });
});
queueMicrotask(function step(i = 1) {
  console.log("r", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
