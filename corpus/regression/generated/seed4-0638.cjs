/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d, g, h, i, e undefined, o, o, p 2, q 2, b, j, l, k 1, k 2, k 3, k 4, k 5, k 6, k 7, k 8,
    j, l, k 1, k 2, k 3, k 4, k 5, k 6, k 7, k 8, n 0]
  - [d, g, h, i, e undefined, o, o, p 2, q 2, j, l, k 1, k 2, k 3, k 4, k 5, k 6, k 7, k 8, b,
    j, l, k 1, k 2, k 3, k 4, k 5, k 6, k 7, k 8, n 0]
---*/
"use strict";
let n1 = 0, n2 = 0, n3 = 0;
const i1 = setImmediate(() => {
  console.log("a");
  clearImmediate(i1);
});
const c1 = new MessageChannel();
Promise.resolve().then(() => c1.port1.close());
c1.port2.onmessage = () => {
  if (n1++ >= 3) return;
  console.log("b");
  c1.port2.onmessage = () => {
    if (n2++ >= 3) return;
    console.log("c");
    return 2;
  };
  c1.port1.postMessage(3);
};
c1.port1.postMessage(3);
c1.port1.unref();
try {
  console.log("d");
  Promise.resolve().then((v1) => console.log(`e ${v1}`));
} catch (e1) {
  console.log("f", e1.name || e1);
} finally {
  console.log("g");
}
const p1 = new Promise(() => {
  console.log("h");
  process.nextTick(() => {
    console.log("i");
    clearImmediate(i1);
  });
});
const t1 = setInterval(() => {
  if (++n3 >= 2) clearInterval(t1);
  console.log("j");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("k", i));
  process.nextTick(() => {
    console.log("l");
    p1.then(async (v2) => console.log(`m ${v2}`));
  });
}, 1);
clearImmediate(i1);
process.on("exit", (code) => console.log("n", code));
class Sub1 extends Promise {
  then(...handlers) {
    console.log("o");
    return super.then(...handlers);
  }
}
Promise.resolve(Sub1.resolve(2)).then((v3) => console.log(`p ${v3}`));
Promise.resolve(Sub1.resolve(2)).then((v4) => console.log(`q ${v4}`));
