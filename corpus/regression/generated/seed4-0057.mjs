/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a 1, a 2, 'k 2,1,', a 3, l, a 4, m 3, a 5, a 6, n 3, a 7, a 8, b, c, i, o, d, j, e, f undefined,
    h undefined, p 1, t q]
---*/
import timers from "node:timers/promises";
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
process.nextTick(() => console.log("b"));
process.nextTick(() => {
  console.log("c");
  process.nextTick(() => {
    console.log("d");
    process.nextTick(() => console.log("e"));
    process.nextTick(() => {});
  });
  const p1 = Promise.resolve().then((v1) => console.log(`f ${v1}`), (e1) => console.log("g", e1.name || e1));
  p1.then((v2) => console.log(`h ${v2}`));
});
process.nextTick(() => {
  console.log("i");
  process.nextTick(() => console.log("j"));
});
Promise.all([2, 1, undefined]).then((v3) => console.log(`k ${v3}`));
const p2 = Promise.all([3]);
Promise.resolve(await p2).finally(() => {
  console.log("l");
  p2.then((v4) => console.log(`m ${v4}`));
}).then((v5) => {
  console.log(`n ${v5}`);
  process.nextTick(() => console.log("o"));
});
const v6 = await timers.setTimeout(3, 1);
console.log(`p ${v6}`);
Promise.reject("q").then(() => {
  console.log(`r ${v6}`);
  process.nextTick(() => console.log("s"));
}, (e2) => console.log("t", e2.name || e2));
