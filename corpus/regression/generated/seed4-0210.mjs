/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [x 1, n m, x 2, o undefined, h, p, c, d undefined, e undefined, f, g undefined, a, q, r 1,
    r 2, r 3, r 4, r 5, r 6, r 7, r 8, w TypeError, i, l, b, j, k]
  - [x 1, n m, x 2, o undefined, h, p, a, q, r 1, r 2, r 3, r 4, r 5, r 6, r 7, r 8, w TypeError,
    i, l, c, d undefined, e undefined, f, g undefined, b, j, k]
  - [x 1, n m, x 2, o undefined, h, p, a, q, r 1, r 2, r 3, r 4, r 5, r 6, r 7, r 8, w TypeError,
    i, l, b, j, k, c, d undefined, e undefined, f, g undefined]
---*/
import fs from "node:fs";
const i2 = setImmediate(() => {
  console.log("a");
  setImmediate(() => console.log("b"));
});
fs.readFile(import.meta.filename, async () => {
  console.log("c");
  const v1 = await Promise.resolve();
  console.log(`d ${v1}`);
  const v2 = await { then: (resolve1) => resolve1(undefined) };
  console.log(`e ${v2}`);
  (async () => {
    console.log("f");
    await Promise.resolve();
    console.log(`g ${v1}`);
  })();
});
process.nextTick(() => {
  console.log("h");
  setImmediate(() => {
    console.log("i");
    setImmediate(() => {
      console.log("j");
      queueMicrotask(() => console.log("k"));
    });
  });
  i1.ref();
  i2.unref();
  setImmediate(() => console.log("l"));
});
Promise.reject("m").then().catch((e1) => console.log("n", e1.name || e1)).then((v3) => {
  console.log(`o ${v3}`);
  process.nextTick(async () => console.log("p"));
});
setImmediate(() => {
  console.log("q");
  (async () => {
    for (let i = 1; i <= 8; i++) console.log("r", await i);
  })();
});
const i1 = setImmediate(() => {
  const ag1 = (async function* () {
    console.log("s");
    const v4 = yield 2;
    console.log(`t ${v4}`);
    yield { then: (resolve2) => process.nextTick(() => resolve2(3)) };
    console.log(`u ${v4}`);
  })();
  ag1.return({ then: (resolve3, reject1) => reject1(new TypeError("v")) }).then(() => {}, (e2) => console.log("w", e2.name || e2));
});
queueMicrotask(function step(i = 1) {
  console.log("x", i);
  if (i < 2) queueMicrotask(() => step(i + 1));
});
