/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a x, o, a p, k, l, w 1, b, b, 'c [object Object],[object Object]', f 1, h 1, i 1, q, a r,
    w 2, e, n undefined, b, w 3, w 4, d, g, s, t 1, v 1, m, u]
  - [a x, o, a p, s, k, l, w 1, b, b, 'c [object Object],[object Object]', f 1, h 1, i 1, t 1,
    v 1, q, a r, w 2, e, n undefined, b, w 3, w 4, d, g, m, u]
  - [a x, o, a p, s, k, l, w 1, b, b, 'c [object Object],[object Object]', f 1, h 1, i 1, t 1,
    v 1, q, a r, w 2, e, n undefined, b, w 3, w 4, d, g, u, m]
  - [a x, o, a p, j, k, l, w 1, b, b, 'c [object Object],[object Object]', f 1, h 1, i 1, q, a
      r, w 2, e, n undefined, b, w 3, w 4, d, g, s, t 1, v 1, m, u]
---*/
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  queueMicrotask(() => console.log("b"));
});
const p1 = Promise.allSettled([2, undefined]).then((v1) => {
  console.log(`c ${v1}`);
  process.nextTick(() => console.log("d"));
  queueMicrotask(() => {
    console.log("e");
    setTimeout(() => {}, 2);
  });
});
const d1 = Promise.withResolvers();
queueMicrotask(() => d1.resolve(1));
d1.promise.then((v2) => {
  console.log(`f ${v2}`);
  process.nextTick(() => console.log("g"));
});
d1.promise.then((v3) => {
  console.log(`h ${v3}`);
  return undefined;
});
d1.promise.then((v4) => {
  console.log(`i ${v4}`);
  return 3;
});
const t1 = setTimeout(() => console.log("j"), 2);
queueMicrotask(() => {
  console.log("k");
  console.log("l");
  clearInterval(t1);
  setTimeout(() => console.log("m"), 1);
  p1.then((v5) => console.log(`n ${v5}`));
});
process.nextTick(() => {
  console.log("o");
  throw "p";
});
queueMicrotask(() => {
  d1.resolve(3);
  queueMicrotask(() => {
    console.log("q");
    throw "r";
  });
});
setTimeout(() => {
  console.log("s");
  d1.promise.then((v6) => {
    console.log(`t ${v6}`);
    return v6;
  });
  setTimeout(() => console.log("u"), 2);
  d1.promise.then((v7) => console.log(`v ${v7}`));
}, 0);
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("w", i));
throw "x";
