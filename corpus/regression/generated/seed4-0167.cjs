/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, f 1, q 1, q 2, b undefined, e, e, e, g undefined, q 3, l undefined, h 1, q 4, n, h 2,
    i undefined, q 5, o undefined, j undefined, q 6, k undefined, q 7, p undefined, q 8, d]
---*/
"use strict";
let n1 = 0;
const p1 = Promise.resolve(1).then((v1) => console.log(`a ${v1}`)).then(() => {});
const p3 = p1.then((v2) => {
  console.log(`b ${v2}`);
  process.nextTick(() => {
    const c1 = new MessageChannel();
    queueMicrotask(() => c1.port1.close());
    c1.port2.unref();
    c1.port1.once("message", () => console.log(`c ${v2}`));
    c1.port2.postMessage(1);
    c1.port2.onmessage = () => {
      if (n1++ >= 3) return;
      console.log("d");
    };
    c1.port1.postMessage(3);
  });
  const f1 = () => {
    console.log("e");
    return 2;
  };
  f1();
  f1();
  f1();
});
const p2 = Promise.resolve(1).then((v3) => console.log(`f ${v3}`));
p1.then(async (v4) => {
  console.log(`g ${v4}`);
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("h", i));
  await await p2;
  console.log(`i ${v4}`);
  await undefined;
  console.log(`j ${v4}`);
  const v5 = await p1;
  console.log(`k ${v4}`);
  return v5;
});
p3.then(function (v6) {
  console.log(`l ${v6}`);
  Promise.reject("m").catch(() => {
    (async () => {
      console.log("n");
      const v7 = await undefined;
      console.log(`o ${v7}`);
      await { then: (resolve1) => resolve1(undefined) };
      console.log(`p ${v6}`);
    })();
  });
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("q", i));
