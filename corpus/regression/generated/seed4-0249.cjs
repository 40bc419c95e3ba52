/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [b, b, a 1, e undefined, i 3, a 2, j 1, a 3, a 4, a 5, a 6, a 7, a 8, c TypeError,
      c TypeError, d, d, f, h undefined, l, m 1, m 2, m 3, m 4, m 5, m 6, m 7, m 8, n, o 1, o
        2, o 3, r, g, p 0]
    exit_code: 1
---*/
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
while (n1++ < 2) {
  console.log("b");
  process.once("uncaughtException", (e1) => {
    console.log("c", e1.name || e1);
    queueMicrotask(() => console.log("d"));
  });
  setImmediate(() => {});
}
const d1 = Promise.withResolvers();
setImmediate(() => d1.resolve(1));
d1.promise.then((v1) => console.log(`e ${v1}`));
d1.resolve(undefined);
setImmediate(() => {
  console.log("f");
  const i1 = setImmediate(() => {
    console.log("g");
    clearImmediate(i1);
  });
  d1.promise.then((v2) => console.log(`h ${v2}`));
});
new Promise((resolve1) => resolve1(3)).then((v3) => {
  console.log(`i ${v3}`);
  Promise.resolve();
  return 3;
});
new Promise((resolve2) => Promise.resolve().then(() => resolve2(1))).then((v4) => console.log(`j ${v4}`));
const d2 = Promise.withResolvers();
setImmediate(() => d2.resolve(1));
d2.promise.then((v5) => console.log(`k ${v5}`));
d2.resolve(d2.promise);
d2.resolve(undefined);
setImmediate(() => {
  console.log("l");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("m", i));
});
setImmediate(() => {
  console.log("n");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("o", i));
});
process.once("beforeExit", (v6) => {
  console.log(`p ${v6}`);
  throw "q";
});
new Promise((resolve3) => resolve3(2));
setImmediate(() => console.log("r"));
