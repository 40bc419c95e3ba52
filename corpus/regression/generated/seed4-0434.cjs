/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, k, l, o, r 1, p 1, r 2, b undefined, c, p 2, r 3, p 3, r 4, d undefined, p 4, r 5, h undefined
      false, p 5, r 6, i 1, p 6, r 7, p 7, r 8, j 1 false, p 8, q 1, m undefined, n undefined]
  - [a, k, l, o, r 1, p 1, r 2, b undefined, c, p 2, r 3, p 3, r 4, d undefined, p 4, r 5, h undefined
      false, p 5, r 6, i 1, p 6, r 7, p 7, r 8, j 1 false, p 8, m undefined, n undefined, q 1]
---*/
"use strict";
process.nextTick(async () => {
  console.log("a");
  const v1 = await await Promise.resolve();
  console.log(`b ${v1}`);
  const ag1 = (async function* () {
    console.log("c");
    const v3 = yield* (function* () {
      const v2 = yield Promise.resolve();
      console.log(`d ${v1}`);
      yield { then: (resolve1) => resolve1(v2) };
      console.log(`e ${v1}`);
    })();
    console.log(`f ${v3}`);
    yield { then: (resolve2) => setImmediate(() => resolve2(v3)) };
    console.log(`g ${v1}`);
  })();
  ag1.next(1).then(async (step1) => {
    console.log(`h ${step1.value}`, step1.done);
    const v4 = await 1;
    console.log(`i ${v4}`);
  });
  ag1.next(1).then((step2) => console.log(`j ${step2.value}`, step2.done));
});
process.nextTick(() => {
  console.log("k");
  process.nextTick(async () => {
    console.log("l");
    const v5 = await await new Promise((resolve3) => setTimeout(resolve3, 5));
    console.log(`m ${v5}`);
    const v6 = await Promise.resolve();
    console.log(`n ${v6}`);
  });
});
queueMicrotask(() => {
  console.log("o");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("p", i));
  const k1 = new MessageChannel();
  k1.port1.once("message", (v7) => console.log(`q ${v7}`));
  k1.port2.postMessage(1);
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("r", i));
