/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, a 2, b, c, i, j, k, d]
  - [a 1, a 2, b, i, j, c, k, d]
  - [a 1, a 2, b, c, i, j, d, k]
---*/
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
const t2 = setTimeout(() => {
  console.log("b");
  clearTimeout(t1);
  clearTimeout(t2);
  const i1 = setImmediate(() => {
    console.log("c");
    clearImmediate(i1);
    setTimeout(() => console.log("d"), 5);
  });
}, 2);
const t1 = setTimeout(() => {
  setTimeout(() => {
    console.log("e");
    new Promise((resolve1) => setTimeout(resolve1, 2)).then((v1) => console.log(`f ${v1}`));
  }, 1);
  clearInterval(t2);
}, 5);
const i2 = setImmediate(() => {
  clearInterval(t3);
  clearImmediate(i2);
  new Promise((resolve2) => setTimeout(resolve2, 10));
  console.log("g");
  setTimeout(() => console.log("h"), 0);
});
clearImmediate(i2);
const t3 = setTimeout(() => {
  console.log("i");
  queueMicrotask(() => clearTimeout(t3));
  queueMicrotask(async () => console.log("j"));
  setTimeout(() => console.log("k"), 0);
}, 3);
