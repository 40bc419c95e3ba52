/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 2, l 1, j 2, l 2, k 1, l 3, k 2, l 4, k 3, k 4, k 5, k 6, b, c, d 1, i, e 1, f 1, f 2,
    f 3, f 4, f 5, f 6, g undefined, h 1]
  - [a 2, l 1, j 2, l 2, k 1, l 3, k 2, l 4, k 3, k 4, k 5, k 6, b, c, d 1, e 1, f 1, f 2, f 3,
    f 4, f 5, f 6, g undefined, i, h 1]
  - [a 2, l 1, j 2, l 2, k 1, l 3, k 2, l 4, k 3, k 4, k 5, k 6, b, c, d 1, e 1, f 1, f 2, f 3,
    f 4, f 5, f 6, i, g undefined, h 1]
---*/
const timers = require("timers/promises");
Promise.resolve(2).then((v1) => console.log(`a ${v1}`));
setImmediate(() => console.log("b"));
Promise.resolve(Promise.resolve());
const i2 = setImmediate(() => {
  console.log("c");
  i1.ref();
  new Promise((resolve1) => setTimeout(resolve1, 1));
});
const t1 = setTimeout(() => {}, 2);
const i1 = setImmediate((v2) => {
  console.log(`d ${v2}`);
  setTimeout(() => {
    console.log(`e ${v2}`);
    for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("f", i));
  }, 2, 1);
  t1.unref();
  new Promise((resolve2) => setTimeout(resolve2, 2)).then((v3) => {
    console.log(`g ${v3}`);
    timers.setTimeout(0, 1).then(() => console.log(`h ${v2}`));
  });
  setImmediate(() => console.log("i"));
}, 1);
new Promise((resolve3) => setTimeout(resolve3, 1));
Promise.any([2, 2]).then((v4) => {
  console.log(`j ${v4}`);
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("k", i));
  i2.unref();
  return timers.setImmediate(v4);
});
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("l", i));
