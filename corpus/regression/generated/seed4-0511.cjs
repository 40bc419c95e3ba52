/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [p, q, t, a, b, m, r, c 1, g 1, c 2, h undefined, c 3, u undefined, v 1, x undefined, v 2,
    v 3, n 1, o 1, w, d 1, e undefined, f undefined]
  - [p, q, t, a, b, m, r, c 1, g 1, c 2, h undefined, c 3, u undefined, v 1, x undefined, v 2,
    v 3, n 1, o 1, d 1, e undefined, f undefined, w]
---*/
const timers = require("timers/promises");
queueMicrotask(function () {
  console.log("a");
});
queueMicrotask(() => {
  console.log("b");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("c", i));
  const p1 = timers.setTimeout(3, 1).then((v1) => console.log(`d ${v1}`));
  p1.then((v2) => console.log(`e ${v2}`));
  p1.then((v3) => console.log(`f ${v3}`));
});
const p2 = Promise.resolve(Promise.any([1]).then(function (v4) {
  console.log(`g ${v4}`);
})).then((v5) => {
  console.log(`h ${v5}`);
  queueMicrotask(() => {});
});
const t1 = setTimeout(() => {
  console.log("i");
  clearTimeout(t1);
  setImmediate(() => {
    console.log("j");
    Promise.resolve(Promise.resolve(2).then((v6) => console.log(`k ${v6}`)));
    setTimeout(() => console.log("l"), 5);
  });
}, "2");
queueMicrotask(() => console.log("m"));
const k1 = Date.now() + 6;
while (Date.now() < k1) {}
clearInterval(t1);
setTimeout((v7) => {
  console.log(`n ${v7}`);
  Promise.resolve(undefined).then(() => console.log(`o ${v7}`));
}, null, 1);
process.nextTick(() => {
  console.log("p");
  try {
    console.log("q");
    queueMicrotask(() => console.log("r"));
  } catch (e1) {
    clearInterval(t1);
    setTimeout(() => console.log("s"), 0.5);
  } finally {
    console.log("t");
  }
});
p2.then((v8) => {
  console.log(`u ${v8}`);
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("v", i));
  setTimeout(() => console.log("w"), 1);
}).then((v9) => console.log(`x ${v9}`));
