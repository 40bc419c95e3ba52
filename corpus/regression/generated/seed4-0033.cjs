/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g, l, m, a 1, b 1, p 1, h, r 1, n 1, j, r 2, n 2, r 3, n 3, r 4, n 4, r 5, r 6, i, k 1, o,
    q]
  - [g, l, m, a 1, b 1, p 1, h, r 1, n 1, j, r 2, n 2, r 3, n 3, r 4, n 4, r 5, r 6, o, i, k 1,
    q]
  - [g, l, m, a 1, b 1, p 1, h, r 1, n 1, j, r 2, n 2, r 3, n 3, r 4, n 4, r 5, r 6, o, q, i,
    k 1]
---*/
"use strict";
const events = require("events");
let n1 = 0;
const ee1 = new events.EventEmitter();
ee1.once("x", () => {});
queueMicrotask(() => ee1.emit("x", 1));
ee1.once("x", (v1) => console.log(`a ${v1}`));
setTimeout(() => ee1.emit("x", 1));
ee1.once("x", (v2) => console.log(`b ${v2}`));
setImmediate(() => ee1.emit("x", 1));
const t1 = setTimeout(() => {
  console.log("c");
  console.log("d");
  const ag1 = (async function* () {
    console.log("e");
    const v3 = yield new Promise((resolve1) => setTimeout(resolve1, 2));
    console.log(`f ${v3}`);
  })();
}, 1);
console.log("g");
queueMicrotask(() => {
  console.log("h");
  clearInterval(t1);
  setImmediate(() => {
    console.log("i");
    clearInterval(t1);
    clearInterval(t1);
  });
  queueMicrotask(() => {
    console.log("j");
    Object.assign(Promise.resolve(1), { constructor: undefined });
  });
  clearInterval(t1);
  setImmediate((v4) => console.log(`k ${v4}`), 1);
});
process.nextTick(() => console.log("l"));
process.nextTick(() => {
  console.log("m");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("n", i));
  setTimeout(() => console.log("o"), 3);
});
ee1.once("x", (v5) => {
  console.log(`p ${v5}`);
  clearTimeout(t1);
  const t2 = setInterval(() => {
    if (++n1 >= 1) clearInterval(t2);
    console.log("q");
  }, 10);
});
queueMicrotask(() => ee1.emit("x", 1));
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("r", i));
