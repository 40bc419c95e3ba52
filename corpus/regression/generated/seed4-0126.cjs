/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, j, p, s, i, a 1, c 3, d, t 3, v, a 2, e 3, k 1, a 3, f undefined, l, n, q undefined, r
      undefined, a 4, g, m 1, w undefined, m 2, x 3, z, m 3, aa 3, h 3, m 4, m 5, m 6, m 7, m
      8, u, y, o 1]
---*/
"use strict";
const timers = require("timers/promises");
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
(async () => {
  console.log("b");
  const v1 = await 3;
  console.log(`c ${v1}`);
  await (async () => {
    console.log("d");
    const v2 = await Promise.resolve();
    console.log(`e ${v1}`);
    await v2;
    console.log(`f ${v2}`);
  })().finally(async () => console.log("g"));
  console.log(`h ${v1}`);
})();
process.nextTick(() => console.log("i"));
const p1 = (async () => {
  console.log("j");
  return await 1;
})().then((v3) => {
  console.log(`k ${v3}`);
  queueMicrotask(() => {
    console.log("l");
    (async () => {
      for (let i = 1; i <= 8; i++) console.log("m", await i);
    })();
    (async () => {
      console.log("n");
      await await timers.setTimeout(0, 1);
      console.log(`o ${v3}`);
    })();
  });
});
(async () => {
  console.log("p");
  const v4 = await p1;
  console.log(`q ${v4}`);
})();
p1.then((v5) => {
  console.log(`r ${v5}`);
  return 3;
});
(async () => {
  console.log("s");
  const v6 = await 3;
  console.log(`t ${v6}`);
  process.nextTick(() => console.log("u"));
})();
queueMicrotask(async () => {
  console.log("v");
  const v7 = await await p1;
  console.log(`w ${v7}`);
  const v8 = await 3;
  console.log(`x ${v8}`);
  process.nextTick(() => console.log("y"));
  (async () => {
    console.log("z");
    await undefined;
    console.log(`aa ${v8}`);
  })();
});
