/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [k, o, o, l 3, n 3, t 1, t 2, t 3, t 4, t 5, t 6, t 7, t 8, c, d, e undefined, f, h, m 3,
    p, q 2, g 0]
  - [k, o, o, l 3, n 3, t 1, t 2, t 3, t 4, t 5, t 6, t 7, t 8, m 3, p, c, d, e undefined, f,
    h, q 2, g 0]
  - [k, o, o, l 3, n 3, t 1, t 2, t 3, t 4, t 5, t 6, t 7, t 8, m 3, c, d, e undefined, f, h,
    p, q 2, g 0]
---*/
let n1 = 0, n2 = 0, n3 = 0, n4 = 0, n5 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
  setTimeout(() => console.log("b"), 5);
});
const i1 = setImmediate(() => {
  console.log("c");
  (async () => {
    console.log("d");
    const v1 = await Promise.resolve();
    console.log(`e ${v1}`);
  })().finally(() => {
    console.log("f");
    process.once("beforeExit", (v2) => console.log(`g ${v2}`));
  });
});
setImmediate(() => {
  console.log("h");
  clearImmediate(i1);
  clearImmediate(i2);
});
const p1 = Promise.resolve(3);
process.once("unhandledRejection", (reason, promise) => promise.catch((e2) => {
  console.log("i", e2.name || e2);
  setImmediate((v3) => console.log(`j ${v3}`), 1);
}));
(async () => {
  console.log("k");
  const v4 = await 3;
  console.log(`l ${v4}`);
  return await Promise.all([undefined, 1]);
})();
const t1 = setTimeout(() => p1.then((v5) => console.log(`m ${v5}`)), 1);
p1.then((v6) => {
  console.log(`n ${v6}`);
  return v6;
});
do {
  console.log("o");
  if (n2++ > 0) break;
  if (n3++ > 0) continue;
  setTimeout(async () => {
    console.log("p");
    const v7 = await { then: (resolve1) => setImmediate(() => resolve1(2)) };
    console.log(`q ${v7}`);
  }, 1);
} while (n4++ < 1);
const i2 = setImmediate(function () {
  console.log("r");
  if (n5++ < 2) t1.refresh();
  clearImmediate(i2);
  queueMicrotask(function () {
    console.log("s");
    Promise.resolve(3);
  });
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("t", i));
