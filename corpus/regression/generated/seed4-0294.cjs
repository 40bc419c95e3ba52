/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [i, aa, g, k, t s, h TypeError, x undefined, a UnhandledPromiseRejection, a UnhandledPromiseRejection,
      a UnhandledPromiseRejection, a UnhandledPromiseRejection]
    exit_code: 7
---*/
"use strict";
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  console.log("a", e1.name || e1);
});
process.once("rejectionHandled", () => {
  console.log("b");
  for (var v1 = 0; v1 < 2; v1++) {
    console.log(`c ${v1}`);
  }
});
const k1 = Promise.reject("d");
setImmediate(() => k1.catch(() => {}));
const i1 = setImmediate(() => {
  console.log("e");
  i1.unref();
  const k2 = Promise.reject("f");
  Promise.resolve().then(() => k2.catch(() => {}));
});
i1.ref();
queueMicrotask(() => {
  console.log("g");
  i1.unref();
  const k3 = Promise.resolve().then(() => k3);
  k3.catch((e2) => console.log("h", e2.name || e2));
});
const p1 = new Promise((resolve1, reject1) => {
  console.log("i");
  resolve1({ then: (resolve2, reject2) => reject2("j") });
  queueMicrotask(function () {
    console.log("k");
  });
  Promise.resolve().then(() => reject1("l"));
}).then((v2) => console.log(`m ${v2}`));
p1.then((v3) => {
  console.log(`n ${v3}`);
  const k4 = performance.now() + 0.5;
  while (performance.now() < k4) {}
  const p2 = Promise.reject(new TypeError("o"));
  process.nextTick(() => console.log("p"));
  queueMicrotask(() => {
    console.log("q");
    p2.then((v4) => console.log(`r ${v4}`));
  });
});
const p3 = Promise.reject("s").then(() => {}, (e3) => console.log("t", e3.name || e3)).catch((e4) => console.log("u", e4.name || e4));
p3.catch((e5) => {
  console.log("v", e5.name || e5);
  process.nextTick(() => console.log("w"));
});
p1.then(() => {});
p3.then((v5) => {
  console.log(`x ${v5}`);
  throw "y";
});
p1.then((v6) => {
  console.log(`z ${v6}`);
  process.once("uncaughtException", function () {});
});
const f1 = () => console.log("aa");
f1();
