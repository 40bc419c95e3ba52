/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d, e undefined, f, a 1, b, a 2, c, a 3, 'j ', g, h, i true, p, k 1, l, o TypeError]
  - [d, e undefined, f, a 1, b, a 2, c, a 3, 'j ', p, g, h, i true, k 1, l, o TypeError]
  - [d, e undefined, f, a 1, b, a 2, c, a 3, 'j ', p, k 1, l, o TypeError, g, h, i true]
  - [d, e undefined, f, a 1, b, a 2, c, a 3, 'j ', k 1, l, o TypeError, g, h, i true, p]
  - [d, e undefined, f, a 1, b, a 2, c, a 3, 'j ', k 1, l, o TypeError, p, g, h, i true]
---*/
const fs = require("fs");
(async () => {
  for (let i = 1; i <= 3; i++) console.log("a", await i);
})();
queueMicrotask(() => {
  console.log("b");
  queueMicrotask(() => console.log("c"));
});
const g1 = (function* () {
  console.log("d");
  const v1 = yield Promise.any([{ then: (resolve1) => setTimeout(() => resolve1(1)) }, Promise.resolve(), Promise.resolve()]);
  console.log(`e ${v1}`);
  process.nextTick(() => console.log("f"));
})();
queueMicrotask(() => g1.next(1));
fs.readFile(__filename, () => {
  console.log("g");
  (async () => {
    console.log("h");
    return await { then: (resolve2) => resolve2(3) };
  })();
  process.nextTick(() => g1.next(1));
  console.log("i", g1.next().done);
});
Promise.all(g1).then((v2) => {
  console.log(`j ${v2}`);
  setTimeout((v3) => {
    console.log(`k ${v3}`);
    new Promise((resolve3, reject1) => {
      console.log("l");
      process.nextTick(() => reject1(new TypeError("m")));
    }).then(() => console.log(`n ${v2}`), (e1) => console.log("o", e1.name || e1));
  }, 3, 1);
  setImmediate(() => console.log("p"));
});
