/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g, k 0, l, o, m, n 2, q 1, p 2, i 2, q 2, q 3, i 1, q 4, q 5, q 6, a UnhandledPromiseRejection,
    b, a TypeError, b]
---*/
"use strict";
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  (async () => {
    console.log("b");
    return await Promise.resolve();
  })();
});
Promise.resolve({ then: (resolve1) => setTimeout(() => resolve1(Promise.reject(new TypeError("c")))) }).then((v1) => {
  console.log(`d ${v1}`);
  Promise.reject("e").then(() => console.log(`f ${v1}`), () => {});
});
(async () => {
  console.log("g");
  for await (const v2 of [2, 1, { then: (resolve2, reject1) => reject1("h") }]) {
    console.log(`i ${v2}`);
  }
  console.log("j");
})();
var x1 = 0;
console.log("k", x1 *= 2);
if (x1++ < 2) {
  console.log("l");
} else {}
setTimeout(() => (x1 += 10));
const d1 = Promise.withResolvers();
process.nextTick(() => d1.resolve(1));
d1.promise.then(() => console.log("m"));
d1.resolve(++x1);
d1.promise.then((v3) => console.log(`n ${v3}`));
process.nextTick(() => {
  console.log("o");
  d1.promise.then((v4) => console.log(`p ${v4}`));
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("q", i));
