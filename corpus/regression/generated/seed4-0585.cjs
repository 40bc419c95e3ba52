/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [r, m, p TypeError, j, p RangeError, l, aa 1, n, p o, aa 2, t 1 false, aa 3, aa 4, y 1 false,
    aa 5, aa 6, aa 7, aa 8]
  - [r, m, p TypeError, l, aa 1, n, p o, aa 2, t 1 false, aa 3, aa 4, y 1 false, aa 5, aa 6, aa
      7, aa 8, j, p RangeError]
---*/
"use strict";
let n1 = 0, n2 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  return undefined;
});
process.once("rejectionHandled", () => Promise.resolve(1).then((v1) => console.log(`b ${v1}`)));
const k1 = Promise.reject("c");
Promise.resolve().then(() => k1.catch(() => {}));
process.once("unhandledRejection", (reason, promise) => promise.catch((e2) => {
  console.log("d", e2.name || e2);
  process.nextTick(() => {
    console.log("e");
    setImmediate(() => console.log("f"));
  });
  const ag1 = (async function* () {
    console.log("g");
    const v2 = yield undefined;
    console.log(`h ${v2}`);
  })();
  ag1.next().then((step1) => console.log(`i ${step1.value}`, step1.done));
}));
setImmediate(() => {
  console.log("j");
  throw new RangeError("k");
});
queueMicrotask(() => console.log("l"));
process.nextTick(() => {
  console.log("m");
  queueMicrotask(() => {
    console.log("n");
    throw "o";
  });
  process.on("uncaughtException", (e3) => {
    if (n2++ >= 4) throw e3;
    console.log("p", e3.name || e3);
  });
  throw new TypeError("q");
});
Promise.resolve(Promise.resolve((async function* () {
  console.log("r");
  const v3 = yield await Promise.resolve(1);
  console.log(`s ${v3}`);
})().next().then((step2) => {
  console.log(`t ${step2.value}`, step2.done);
  const ag2 = (async function* () {
    console.log("u");
    const v4 = yield Promise.resolve();
    console.log(`v ${v4}`);
    const v5 = yield Promise.reject("w");
    console.log(`x ${v5}`);
  })();
  ag2.return(3).then(() => console.log(`y ${step2.value}`, step2.done), (e4) => console.log("z", e4.name || e4));
})).then(1));
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("aa", i));
