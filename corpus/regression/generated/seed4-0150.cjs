/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, i f, j, q TypeError, a 2, m 1, b, c, d, e, k, l]
---*/
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
const i3 = setImmediate(() => {
  console.log("b");
  i1.unref();
  Promise.resolve(Promise.all([1, 2, 1]).then(null));
});
const i2 = setImmediate(() => {
  console.log("c");
  queueMicrotask(() => console.log("d"));
});
i2.unref();
const i1 = setImmediate(() => {
  console.log("e");
  i3.unref();
  i1.ref();
  i1.unref();
  i3.unref();
  i1.ref();
});
Promise.reject("f").then((v1) => {
  console.log(`g ${v1}`);
  queueMicrotask(() => console.log("h"));
}, (e1) => console.log("i", e1.name || e1));
queueMicrotask(() => {
  console.log("j");
  const p1 = Promise.resolve(1);
  setImmediate(() => {
    console.log("k");
    setImmediate(() => console.log("l"));
  });
  p1.then((v2) => console.log(`m ${v2}`));
});
Promise.reject(new TypeError("n")).then((v3) => {
  console.log(`o ${v3}`);
  setImmediate(() => console.log("p"));
}, (e2) => console.log("q", e2.name || e2));
