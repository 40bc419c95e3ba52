/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e, h, b, i, m, u, z 1, j, n 2, r, v 3, z 2, k 3, o, x TypeError, a, f, d 1, c, l 1, y, w,
    g]
---*/
let n1 = 0;
setImmediate(() => console.log("a"));
queueMicrotask(() => {
  console.log("b");
  setImmediate(() => console.log("c"));
});
process.nextTick(() => setImmediate((v1) => console.log(`d ${v1}`), 1));
const p1 = Promise.try(() => {
  console.log("e");
  setImmediate(() => {
    console.log("f");
    process.on("beforeExit", () => {
      if (n1++ >= 2) return;
      console.log("g");
    });
  });
  return 3;
});
process.nextTick(() => console.log("h"));
queueMicrotask(() => {
  console.log("i");
  queueMicrotask(() => {
    console.log("j");
    p1.then((v2) => console.log(`k ${v2}`));
  });
  setImmediate((v3) => console.log(`l ${v3}`), 1);
});
queueMicrotask(() => {
  console.log("m");
  Promise.resolve(2).then((v4) => {
    console.log(`n ${v4}`);
    queueMicrotask(() => console.log("o"));
  }, (e1) => {
    console.log("p", e1.name || e1);
    p1.then((v5) => console.log(`q ${v5}`));
  });
});
queueMicrotask(() => {
  queueMicrotask(() => {
    console.log("r");
    Promise.reject("s").then((v6) => console.log(`t ${v6}`), () => {});
    setImmediate(() => {});
  });
});
queueMicrotask(() => {
  console.log("u");
  p1.then((v7) => {
    console.log(`v ${v7}`);
    setImmediate(() => console.log("w"));
  });
  const k1 = Promise.resolve().then(() => k1);
  k1.catch((e2) => console.log("x", e2.name || e2));
  setImmediate(() => console.log("y"));
});
Promise.all([p1, 3, p1]);
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("z", i));
