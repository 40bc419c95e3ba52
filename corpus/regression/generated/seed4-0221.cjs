/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, a 2, a 3, e, a 4, a 5, f 3, a 6, g, h undefined, b 1, c, d 1, d 2, d 3, d 4, d 5, d
      6, d 7, d 8, l]
---*/
"use strict";
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
const k1 = new MessageChannel();
k1.port1.once("message", (v1) => {
  console.log(`b ${v1}`);
  process.nextTick(() => {
    console.log("c");
    for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("d", i));
  });
});
k1.port2.postMessage(1);
Promise.resolve({ then: (resolve1) => resolve1(2) }).then(() => 1).finally(async () => {
  console.log("e");
  for await (const v2 of [3]) {
    console.log(`f ${v2}`);
  }
  console.log("g");
  const v3 = await Promise.resolve();
  console.log(`h ${v3}`);
});
const t1 = setTimeout(function () {
  console.log("i");
  const c1 = new MessageChannel();
  Promise.resolve().then(() => c1.port2.close());
  c1.port1.once("close", () => console.log("j"));
  setTimeout(() => console.log("k"), 10);
}, 10);
clearTimeout(t1);
process.once("beforeExit", () => queueMicrotask(() => console.log("l")));
