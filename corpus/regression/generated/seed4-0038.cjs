/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i, a 1, b, d, j, a 2, a 3, a 4, a 5, a 6, f undefined, g 0, e 0, h]
  - [i, a 1, b, d, j, a 2, a 3, a 4, a 5, a 6, f undefined, k, g 0, e 0, h]
---*/
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
const t1 = setTimeout(() => t1.unref(), 1);
queueMicrotask(() => {
  console.log("b");
  process.once("uncaughtException", () => {
    new Promise((resolve1) => setTimeout(resolve1, 3)).then(null).then((v1) => console.log(`c ${v1}`));
  });
});
queueMicrotask(() => {
  console.log("d");
  process.once("beforeExit", function (v2) {
    console.log(`e ${v2}`);
  });
  const p1 = new Promise((resolve2) => setTimeout(resolve2, 1));
  p1.then((v3) => console.log(`f ${v3}`));
});
process.once("beforeExit", function (v4) {
  console.log(`g ${v4}`);
  process.nextTick(() => console.log("h"));
  const ac1 = new AbortController();
  queueMicrotask(() => ac1.abort());
  ac1.abort();
});
process.nextTick(() => {
  console.log("i");
  queueMicrotask(() => {
    console.log("j");
    t1.ref();
    const t2 = setTimeout(() => console.log("k"), 3);
    t2.unref();
  });
  setTimeout(function () {}, 2);
});
