/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, b, a 2, k 3, a 3, a 4, a 5, a 6, a 7, a 8, c undefined, d, e, f undefined, h 1 false,
    i 1 false]
---*/
"use strict";
const timers = require("timers/promises");
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
queueMicrotask(async () => {
  console.log("b");
  const v1 = await new Promise((resolve1) => setTimeout(resolve1, undefined));
  console.log(`c ${v1}`);
  queueMicrotask(() => {
    console.log("d");
    const ag1 = (async function* () {
      console.log("e");
      const v2 = yield timers.setTimeout(0, 1);
      console.log(`f ${v1}`);
      yield 1;
      console.log(`g ${v2}`);
    })();
    ag1.next(1).then((step1) => console.log(`h ${step1.value}`, step1.done));
    ag1.next().then((step2) => console.log(`i ${step2.value}`, step2.done));
  });
});
Promise.any([{ then: (resolve2, reject1) => reject1("j") }, 3]).then((v3) => {
  console.log(`k ${v3}`);
  setTimeout(() => {}, 2);
}, function (e1) {
  console.log("l", e1.name || e1);
});
process.on("unhandledRejection", (e2) => {
  if (n1++ >= 4) return;
  console.log("m", e2.name || e2);
  (async () => {
    for (let i = 1; i <= 4; i++) console.log("n", await i);
  })();
  (async () => {
    console.log("o");
    for await (const v4 of [2]) {
      console.log(`p ${v4}`);
    }
    console.log("q");
  })().then(async (v5) => console.log(`r ${v5}`));
});
