/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i, q, j, r, k, c 3, d 1, v 1, e 3, f, f, v 2, s, t, t, t, v 3, g, g, m, n, o, p 1, p 2, p
      3, p 4, p 5, p 6, u]
  - [i, q, j, r, k, c 3, d 1, v 1, e 3, f, f, v 2, s, t, t, t, v 3, g, g, u]
---*/
"use strict";
let n1 = 0, n2 = 0;
const t1 = setTimeout(() => {
  console.log("a");
  const k1 = new MessageChannel();
  k1.port1.once("message", (v1) => console.log(`b ${v1}`));
  k1.port2.postMessage(1);
}, 2);
clearTimeout(t1);
Promise.resolve(3).then(function (v2) {
  console.log(`c ${v2}`);
  return undefined;
});
const p1 = Promise.resolve(1).then((v3) => {
  console.log(`d ${v3}`);
  return 3;
}).then((v4) => {
  console.log(`e ${v4}`);
  do {
    console.log("f");
    process.nextTick(() => console.log("g"));
  } while (n1++ < 1);
  Promise.resolve();
});
const t2 = setTimeout(() => console.log("h"), 2);
process.nextTick(() => {
  console.log("i");
  if (n2++ < 2) t1.refresh();
  process.nextTick(() => {
    console.log("j");
    clearInterval(t1);
    clearTimeout(t2);
    process.nextTick(() => console.log("k"));
  });
  process.once("unhandledRejection", (e1) => console.log("l", e1.name || e1));
});
const c1 = new MessageChannel();
Promise.resolve().then(() => c1.port2.close());
c1.port1.once("close", () => console.log("m"));
c1.port1.once("close", () => console.log("n"));
c1.port1.once("close", () => {
  console.log("o");
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("p", i));
});
process.nextTick(() => {
  console.log("q");
  process.nextTick(() => {
    console.log("r");
    p1.then(() => {
      (function () {
        console.log("s");
        const f1 = () => console.log("t");
        f1();
        f1();
        f1();
      }).call({});
    });
  });
  setTimeout(() => console.log("u"), 1);
});
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("v", i));
