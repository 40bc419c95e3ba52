/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [p, a 3, i undefined, k, q undefined, s undefined, j 1, j 2, n undefined, l undefined,
      j 3, j 4, j 5, n undefined, j 6, n undefined, n undefined, m undefined, o, r undefined,
      b, c 3]
    exit_code: 1
  - order: [p, a 3, i undefined, k, q undefined, s undefined, j 1, j 2, n undefined, l undefined,
      j 3, j 4, j 5, n undefined, j 6, n undefined, n undefined, m undefined, o, b, c 3]
    exit_code: 1
---*/
"use strict";
const timers = require("timers/promises");
let n1 = 0;
const p1 = Promise.race([3, Promise.resolve(), 1]).then((v1) => {
  console.log(`a ${v1}`);
  new Promise((resolve1) => setTimeout(resolve1, 1));
});
setTimeout(async () => {
  console.log("b");
  const v2 = await 3;
  console.log(`c ${v2}`);
  await Promise.reject("d");
  console.log(`e ${v2}`);
  queueMicrotask(async () => {
    console.log("f");
    await { then: (resolve2) => resolve2(2) };
    console.log(`g ${v2}`);
    const t1 = setInterval(() => {
      if (++n1 >= 3) clearInterval(t1);
      console.log("h");
    }, 10);
  });
}, 3);
p1.then(async (v3) => {
  console.log(`i ${v3}`);
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("j", i));
  for await (const v4 of (async function* () {
    console.log("k");
    const v5 = yield 2;
    console.log(`l ${v5}`);
    yield* [1, 1, 2];
    console.log(`m ${v3}`);
  })()) {
    console.log(`n ${v3}`);
  }
  console.log("o");
});
queueMicrotask(() => {
  console.log("p");
  p1.then(async (v6) => {
    console.log(`q ${v6}`);
    await timers.setTimeout(2, 1);
    console.log(`r ${v6}`);
    return await { then: (resolve3) => queueMicrotask(() => resolve3(1)) };
  });
  p1.then((v7) => console.log(`s ${v7}`));
});
