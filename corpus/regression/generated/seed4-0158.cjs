/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, f, k 1, g 1, l, g 2, g 3, g 4, c 1, e, h]
  - [a 1, f, k 1, g 1, l, g 2, g 3, g 4, h, c 1, e]
---*/
const timers = require("timers/promises");
process.nextTick((v1) => {
  console.log(`a ${v1}`);
  timers.setImmediate(1).catch((e1) => console.log("b", e1.name || e1)).then((v2) => console.log(`c ${v2}`), (e2) => console.log("d", e2.name || e2));
  setImmediate(() => console.log("e"));
}, 1);
process.nextTick(() => {
  console.log("f");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("g", i));
  setTimeout(() => console.log("h"), 5);
});
process.nextTick(() => {
  Promise.resolve(undefined).catch((e3) => {
    console.log("i", e3.name || e3);
    setTimeout(() => console.log("j"), 2);
  });
});
process.nextTick((v3) => {
  console.log(`k ${v3}`);
  queueMicrotask(() => console.log("l"));
}, 1);
