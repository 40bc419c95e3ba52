/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e, a 1, f undefined, n TypeError, a 2, g undefined, a 3, q undefined, o h, p 1, p 2, p 3,
    p 4, p 5, p 6, p 7, p 8, r, s, i h]
  - [e, a 1, f undefined, n TypeError, a 2, g undefined, a 3, q undefined, o h, p 1, p 2, p 3,
    p 4, p 5, p 6, p 7, p 8, r, i h, s]
  - [e, a 1, f undefined, n TypeError, a 2, g undefined, a 3, q undefined, o h, p 1, p 2, p 3,
    p 4, p 5, p 6, p 7, p 8, i h, r, s]
---*/
"use strict";
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
const t1 = setTimeout(async () => {
  console.log("b");
  Promise.resolve().then(() => k1).catch((e1) => console.log("c", e1.name || e1));
  await 1;
  const k1 = 1;
  console.log("d");
}, 2.5);
clearTimeout(t1);
const p1 = (async () => {
  console.log("e");
  const v1 = await undefined;
  console.log(`f ${v1}`);
})().then((v2) => {
  console.log(`g ${v2}`);
  clearInterval(t1);
});
const k2 = Promise.reject("h");
setTimeout(() => k2.catch((e2) => console.log("i", e2.name || e2)));
Promise.reject(new TypeError("j")).then((v3) => {
  console.log(`k ${v3}`);
  (async () => {
    for (let i = 1; i <= 4; i++) console.log("l", await i);
  })();
  setTimeout(() => console.log("m"), 1);
}, (e3) => {
  console.log("n", e3.name || e3);
  return 3;
});
process.once("unhandledRejection", (e4) => {
  console.log("o", e4.name || e4);
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("p", i));
});
p1.then((v4) => {
  console.log(`q ${v4}`);
  setImmediate(() => {
    console.log("r");
    new Promise((resolve1) => setTimeout(resolve1, 1));
    setImmediate(() => console.log("s"));
  });
  return 3;
});
