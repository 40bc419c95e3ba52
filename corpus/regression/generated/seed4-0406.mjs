/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [f, a, r p, b, e, s, 't 1,', u undefined, g, l, m, n, v, y, c, d, h, o undefined, z, i, j,
    w 1, x, k 0]
  - [f, a, r p, b, e, s, 't 1,', u undefined, g, l, m, n, v, y, c, d, h, o undefined, z, w 1,
    x, i, j, k 0]
  - [f, a, r p, b, e, s, 't 1,', u undefined, g, l, m, n, v, y, c, d, w 1, x, h, o undefined,
    z, i, j, k 0]
---*/
import timers from "node:timers/promises";
queueMicrotask(() => {
  console.log("a");
  queueMicrotask(function () {
    console.log("b");
    setImmediate(() => console.log("c"));
    setImmediate(() => console.log("d"));
    console.log("e");
  });
});
console.log("f");
setImmediate(() => {
  console.log("g");
  setImmediate(() => {
    console.log("h");
    setImmediate(() => {
      console.log("i");
      queueMicrotask(() => console.log("j"));
    });
  });
  process.on("exit", (code) => console.log("k", code));
  queueMicrotask(() => console.log("l"));
});
setImmediate(function () {
  console.log("m");
  queueMicrotask(() => console.log("n"));
  new Promise((resolve1) => setImmediate(() => resolve1(undefined))).then((v1) => console.log(`o ${v1}`));
});
Promise.reject("p").then((v2) => console.log(`q ${v2}`), (e1) => console.log("r", e1.name || e1));
Promise.all([1, undefined]).finally(() => console.log("s")).then(function (v3) {
  console.log(`t ${v3}`);
}).then(function (v4) {
  console.log(`u ${v4}`);
  return v4;
});
setImmediate(() => {
  console.log("v");
  queueMicrotask(() => {});
  Promise.resolve(timers.setTimeout(0, 1)).then((v5) => {
    console.log(`w ${v5}`);
    queueMicrotask(() => console.log("x"));
  });
  queueMicrotask(() => console.log("y"));
  setImmediate(() => console.log("z"));
});
