/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, f, j 1, e TypeError, j 2, j 3, b, d 1, g, h, i undefined]
  - [a, f, j 1, e TypeError, j 2, j 3, g, b, h, i undefined]
---*/
(async () => {
  console.log("a");
  return await new Promise((resolve1) => setTimeout(resolve1, 5));
})();
setImmediate(() => console.log("b"));
const t1 = setTimeout(() => {
  clearTimeout(t1);
  throw new Error("c");
}, 1.5);
t1.unref();
clearTimeout(t1);
clearTimeout(t1);
const i1 = setImmediate(async () => {
  const v1 = await 1;
  console.log(`d ${v1}`);
});
const k1 = Promise.resolve().then(() => k1);
k1.catch((e1) => {
  console.log("e", e1.name || e1);
  return 1;
});
queueMicrotask(() => console.log("f"));
const t2 = setTimeout(() => {
  console.log("g");
  queueMicrotask(() => {
    clearInterval(t1);
    i1.unref();
    t2.ref();
    queueMicrotask(() => {
      t1.ref();
      clearImmediate(i1);
      setImmediate(async () => {
        console.log("h");
        const v2 = await Promise.resolve();
        console.log(`i ${v2}`);
      });
    });
  });
  clearImmediate(i1);
}, 1);
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("j", i));
